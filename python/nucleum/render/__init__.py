"""Shows positions to people."""
