"""The JSON lines of `nucleum engine`. docs/protocols.md specifies them."""

from nucleum.bots.messages import VERSION

__all__ = ["VERSION"]
