"""The expansions, each with its declarations and its component data."""
