"""Adds up the games of `nucleum simulate`, each of which is a deal of its own."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations
from typing import Any

import msgspec
import numpy as np

from nucleum.arena.pairs import Table, both_ways
from nucleum.engine.game import Game
from nucleum.formats.results import Playouts
from nucleum.runs.stand_ins import shared_stand_ins, stand_ins_of
from nucleum.stats.intervals import Estimate, Sample, Spread, Sums


class Standing(msgspec.Struct, frozen=True):
    """How one seat, bot or Experiment did. A shared win counts in part."""

    games: int
    wins: float
    win_rate: float
    score: Spread
    win_rate_interval: tuple[float, float] | None
    score_interval: tuple[float, float] | None
    """Of the mean. Both are 95% intervals, and None after one game."""


class Summary(msgspec.Struct, frozen=True):
    """A simulation's totals. A bot counts once a seat, and an Experiment only if it was played."""

    games: int
    truncated: int
    seats: list[Standing]
    bots: dict[str, Standing]
    experiments: dict[str, Standing]
    turns: Spread
    decisions: Spread
    matchups: Table
    """Each Experiment against each other."""
    stand_ins: dict[str, list[str]]
    shared_stand_ins: list[str]


class Statistics:
    """Adds up batches of games from `root`, in which `bots` names who plays each player's seat."""

    def __init__(self, root: Game, bots: Sequence[str]) -> None:
        self._lineup, self._bots = bots, {name: Sums() for name in bots}
        self._seats = [Sums() for _ in range(root.num_seats)]
        self._experiments = {each.name: Sums() for each in root.ruleset.experiments}
        self._turns, self._decisions = Sample(), Sample()
        self._matchups: defaultdict[tuple[str, str], Sums] = defaultdict(Sums)
        self.games, self._truncated, self._options = 0, 0, root.options

    def add(self, games: Playouts) -> None:
        def count(sums: Sums, cells: Any) -> None:
            sums.wins.add_batch(games.returns[cells])
            sums.scores.add_batch(games.scores[cells])

        for seat, sums in enumerate(self._seats):
            count(sums, (..., seat))
        for name, sums in self._bots.items():
            count(sums, (..., [seat for seat, own in enumerate(self._lineup) if own == name]))
        for index, sums in enumerate(self._experiments.values()):
            played = games.experiments == index
            # A Baron has none of its Experiment's powers.
            played[:, len(self._lineup) :] = False
            count(sums, played)
        self._add_matchups(games)
        self._turns.add_batch(games.turns)
        self._decisions.add_batch(games.decisions)
        self.games += len(games.turns)
        self._truncated += int(games.truncated.sum())

    def summary(self) -> Summary:
        """The totals so far, of at least one game."""
        played = {name: sums for name, sums in self._experiments.items() if sums.wins.count}
        return Summary(
            games=self.games,
            truncated=self._truncated,
            seats=[*map(_standing, self._seats)],
            bots={name: _standing(sums) for name, sums in self._bots.items()},
            experiments={name: _standing(sums) for name, sums in played.items()},
            turns=self._turns.spread(),
            decisions=self._decisions.spread(),
            matchups=both_ways(self._matchups, list(played)),
            stand_ins=stand_ins_of(self._options, played),
            shared_stand_ins=shared_stand_ins(self._options),
        )

    def _add_matchups(self, games: Playouts) -> None:
        names, players = list(self._experiments), len(self._lineup)
        # With each game's seats in the order of their Experiments, a pair comes one way round.
        order = games.experiments[:, :players].argsort(axis=1)
        played, wins, scores = (
            np.take_along_axis(each, order, axis=1).astype(float)
            for each in (games.experiments, games.returns, games.scores)
        )
        if not (seats := list(combinations(range(players), 2))):
            return
        own, other = map(list, zip(*seats, strict=True))
        pairs = (played[:, own] * len(names) + played[:, other]).astype(int)
        leads, won = scores[:, own] - scores[:, other], wins[:, own] - wins[:, other]
        shares = (np.sign(np.where(wins[:, own] + wins[:, other] > 0, won, leads)) + 1) / 2
        for pair in np.unique(pairs).tolist():
            sums, cells = (
                self._matchups[names[pair // len(names)], names[pair % len(names)]],
                pairs == pair,
            )
            sums.wins.add_batch(shares[cells])
            sums.scores.add_batch(leads[cells])


def _standing(sums: Sums) -> Standing:
    games, wins = sums.wins.count, sums.wins.total
    intervals = _interval(sums.wins.rate()), _interval(sums.scores.mean())
    return Standing(games, wins, wins / games, sums.scores.spread(), *intervals)


def _interval(estimate: Estimate | None) -> tuple[float, float] | None:
    if estimate is None or estimate.low is None or estimate.high is None:
        return None
    return estimate.low, estimate.high
