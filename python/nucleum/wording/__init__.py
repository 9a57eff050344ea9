"""Every sentence about a game, made from typed fields."""
