"""Running totals over finished games, whoever played them. Their size does not grow."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import msgspec

from nucleum.formats.results import Playouts

if TYPE_CHECKING:
    from numpy.typing import NDArray

# Up to four winners share a win. Whole twelfths add up the same in batches of any size.
_PARTS_OF_A_WIN = 12


class Spread(msgspec.Struct, frozen=True):
    mean: float
    sd: float
    min: int
    max: int


class Standing(msgspec.Struct, frozen=True):
    """How one seat, bot or Experiment did."""

    games: int
    wins: float
    """A shared win counts in part."""
    win_rate: float
    score: Spread


class Summary(msgspec.Struct, frozen=True):
    games: int
    truncated: int
    seats: list[Standing]
    bots: dict[str, Standing]
    """A bot counts once for each seat that it has."""
    experiments: dict[str, Standing]
    """Those that were played."""
    turns: Spread
    decisions: Spread


class _Moments:
    def __init__(self) -> None:
        self.count = self.total = self._squares = 0
        self._extremes: list[int] = []

    def add(self, values: NDArray[Any]) -> None:
        if not values.size:
            return
        wide = values.astype("int64")
        self.count += wide.size
        self.total += int(wide.sum())
        self._squares += int((wide * wide).sum())
        extremes = [*self._extremes, int(wide.min()), int(wide.max())]
        self._extremes = [min(extremes), max(extremes)]

    def spread(self) -> Spread:
        sd = math.sqrt(self.count * self._squares - self.total**2) / self.count
        return Spread(self.total / self.count, sd, *self._extremes)


class _Results:
    def __init__(self) -> None:
        self.scores = _Moments()
        self._parts = 0

    def add(self, scores: NDArray[Any], returns: NDArray[Any]) -> None:
        self.scores.add(scores)
        self._parts += round(float(returns.sum()) * _PARTS_OF_A_WIN)

    def standing(self) -> Standing:
        games, wins = self.scores.count, self._parts / _PARTS_OF_A_WIN
        return Standing(games, wins, wins / games, self.scores.spread())


class Statistics:
    """`bots` names who plays each seat, and `experiments` the ruleset's Experiments, in its order.

    An Experiment's standing counts no Baron, since a Baron has none of its powers.
    """

    def __init__(self, seats: int, bots: Sequence[str], experiments: Sequence[str]) -> None:
        self._lineup = bots
        self._bots = {name: _Results() for name in bots}
        self._seats = [_Results() for _ in range(seats)]
        self._experiments = {name: _Results() for name in experiments}
        self._turns, self._decisions = _Moments(), _Moments()
        self._truncated = 0

    def add(self, games: Playouts) -> None:
        for seat, results in enumerate(self._seats):
            results.add(games.scores[:, seat], games.returns[:, seat])
        for seat, name in enumerate(self._lineup):
            self._bots[name].add(games.scores[:, seat], games.returns[:, seat])
        for index, results in enumerate(self._experiments.values()):
            played = games.experiments == index
            played[:, len(self._lineup) :] = False
            results.add(games.scores[played], games.returns[played])
        self._turns.add(games.turns)
        self._decisions.add(games.decisions)
        self._truncated += int(games.truncated.sum())

    def summary(self) -> Summary:
        """The totals so far, of at least one game."""
        return Summary(
            games=self._turns.count,
            truncated=self._truncated,
            seats=[results.standing() for results in self._seats],
            bots={name: results.standing() for name, results in self._bots.items()},
            experiments={
                name: results.standing()
                for name, results in self._experiments.items()
                if results.scores.count
            },
            turns=self._turns.spread(),
            decisions=self._decisions.spread(),
        )
