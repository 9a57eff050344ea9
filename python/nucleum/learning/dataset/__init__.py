"""Reading self-play data as shuffled batches."""
