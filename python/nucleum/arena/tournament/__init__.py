"""`nucleum arena`: a tournament with rotated seats, and its report."""
