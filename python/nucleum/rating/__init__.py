"""Measuring a player: a rating against the levels, and puzzles with a proved answer."""

from nucleum.rating.endgames.puzzle import Attempt, Puzzle
from nucleum.rating.endgames.suite import puzzles, read_puzzles
from nucleum.rating.ladder.page import to_html
from nucleum.rating.ladder.report import LevelResult, RatingReport
from nucleum.rating.ladder.reviews import TurnLoss
from nucleum.rating.ladder.run import rate
from nucleum.stats.ladder import Rating
from nucleum.util.exports import publish

__all__ = [
    "Attempt",
    "LevelResult",
    "Puzzle",
    "Rating",
    "RatingReport",
    "TurnLoss",
    "puzzles",
    "rate",
    "read_puzzles",
    "to_html",
]
publish(globals())
