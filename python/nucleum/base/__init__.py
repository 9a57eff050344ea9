"""The base game: its declarations, and its component data."""
