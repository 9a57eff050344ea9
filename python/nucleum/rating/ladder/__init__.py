"""`nucleum rate`: a rating against the levels, with puzzles and the VP lost a turn."""
