"""The parts of a tournament's report."""

import msgspec

from nucleum.stats.intervals import Estimate


class Results(msgspec.Struct, frozen=True):
    """How a seat, a bot or an Experiment did. An estimate is None without games."""

    games: int
    wins: float
    """A shared win counts in part."""
    win_rate: Estimate | None
    score: Estimate | None
    """The mean score over the games that nobody forfeited."""


class BotResults(Results, frozen=True):
    """How one bot did."""

    forfeits: int
    moves: int
    seconds_per_move: float | None
    slowest_move: float | None
    experiments: dict[str, Results]
    elo: Estimate | None = None
    """Above the report's `elo_anchor`. None for a bot that has met no other."""
    processor_seconds_per_move: float | None = None
