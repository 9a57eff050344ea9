"""Intervals, Elo and the sequential test. Nothing here knows the game."""
