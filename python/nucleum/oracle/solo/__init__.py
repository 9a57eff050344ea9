"""Runs the Barons' cards, as docs/appendix/baron.md specifies, with their die and Logic deck."""
