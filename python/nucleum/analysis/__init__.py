"""What the expert thinks of a position, and of each turn of a game."""

from nucleum.analysis.position import analyze
from nucleum.analysis.turns import review, review_turns
from nucleum.formats.analysis import Analysis, Line, TurnReview, costliest

__all__ = ["Analysis", "Line", "TurnReview", "analyze", "costliest", "review", "review_turns"]
