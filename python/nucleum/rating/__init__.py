"""Measuring a player: puzzles with a proved answer."""

from nucleum.rating.endgames.puzzle import Attempt, Puzzle
from nucleum.rating.endgames.suite import puzzles, read_puzzles
from nucleum.util.exports import publish

__all__ = ["Attempt", "Puzzle", "puzzles", "read_puzzles"]
publish(globals())
