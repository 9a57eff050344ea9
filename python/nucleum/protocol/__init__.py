"""The JSON lines of `nucleum engine`. docs/appendix/protocols.md specifies them."""
