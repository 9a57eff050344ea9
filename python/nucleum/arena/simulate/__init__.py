"""`nucleum simulate`: games with fixed seats, in one process."""
