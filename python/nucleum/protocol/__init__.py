"""The JSON lines of `nucleum engine`. docs/protocols.md specifies them."""
