"""The engine's side of the solo game: the table that the Baron plays on, its die and its deck."""
