"""Runs the Barons' cards, as docs/spec/baron.md specifies, with their die and Logic deck."""
