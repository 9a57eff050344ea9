"""The outcome of a tournament."""

from typing import Any

import msgspec

from nucleum.arena.intervals import Estimate
from nucleum.arena.results import Forfeit

FORFEITS_SHOWN = 3


class Results(msgspec.Struct, frozen=True):
    games: int
    wins: float
    """A shared win counts in part."""
    win_rate: Estimate | None
    score: Estimate | None
    """Over the games that nobody forfeited."""


class Rating(msgspec.Struct, frozen=True):
    mu: float
    sigma: float


class Standing(Results, frozen=True):
    """How one bot did."""

    rating: Rating
    forfeits: int
    moves: int
    seconds_per_move: float | None
    slowest_move: float | None
    experiments: dict[str, Results]


class Report(msgspec.Struct, frozen=True, kw_only=True):
    """`print` gives its tables."""

    options: dict[str, Any]
    seed: int
    games: int
    games_per_deal: int
    truncated: int
    forfeited: int
    bots: dict[str, Standing]
    seats: list[Results]
    experiments: dict[str, Results]
    forfeits: list[Forfeit]
    """The first few of each bot. The run's folder has them all."""

    def to_dict(self) -> dict[str, Any]:
        """What `nucleum arena --json` prints."""
        return json_data(self, self.seed)

    def __str__(self) -> str:
        from nucleum.arena.tables import report_lines

        return "\n".join(report_lines(self))


def json_data(report: msgspec.Struct, seed: int) -> dict[str, Any]:
    # The seed is text, because many JSON readers round integers of 64 bits.
    return {**msgspec.to_builtins(report), "seed": str(seed)}
