"""Writing the decisions of games between bots as training data."""
