"""What the expert thinks of a position, and of each turn of a game."""

from nucleum.analysis.position import analyze
from nucleum.analysis.turns import review, review_turns
from nucleum.formats.analysis import Analysis, Line, TurnReview, costliest
from nucleum.util.exports import publish

__all__ = ["Analysis", "Line", "TurnReview", "analyze", "costliest", "review", "review_turns"]
publish(globals())
