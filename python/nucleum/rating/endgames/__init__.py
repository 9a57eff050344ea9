"""The puzzles: last turns, their solver, and making, storing and checking a suite."""
