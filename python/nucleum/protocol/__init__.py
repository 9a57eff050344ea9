"""The JSON lines of `nucleum engine` and of external bots. docs/protocols.md specifies them."""

VERSION = 1
"""Grows only if a program written for the last one could break. New fields do not count."""
