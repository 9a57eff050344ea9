"""One bot against another, and one Experiment against another."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

import msgspec

from nucleum.runs.entrants import BARON
from nucleum.runs.game_result import GameResult
from nucleum.stats.elo import Meeting
from nucleum.stats.intervals import Estimate, Sums


class HeadToHead(msgspec.Struct, frozen=True):
    """How one bot or Experiment did against another."""

    games: int
    ahead: Estimate | None
    """How often it finished ahead of the other. A tie counts half."""
    margin: Estimate | None
    """Its mean score, less the other's."""


Table = dict[str, dict[str, HeadToHead]]


class _Finish(NamedTuple):
    """How a bot or an Experiment came out of one game."""

    win: float
    scores: list[int]
    """One for each of its seats; none in a forfeited game."""


def both_ways(pairs: Mapping[tuple[str, str], Sums], names: Sequence[str]) -> Table:
    """Each pair from the side of either one, in the order of `names`."""
    cells = {}
    for (first, second), sums in pairs.items():
        games, ahead, margin = sums.wins.count, sums.wins.rate(), sums.scores.mean()
        if games:
            cells[first, second] = HeadToHead(games, ahead, margin)
            cells[second, first] = HeadToHead(
                games, ahead and ahead.subtracted_from(1), margin and margin.subtracted_from(0)
            )
    rows = {
        own: {name: cells[own, name] for name in names if (own, name) in cells} for own in names
    }
    return {own: row for own, row in rows.items() if row}


class Pairs:
    """The sums of each pair of bots and each pair of Experiments in a tournament."""

    def __init__(self) -> None:
        self.bots: defaultdict[tuple[str, str], Sums] = defaultdict(Sums)
        self.experiments: defaultdict[tuple[str, str], Sums] = defaultdict(Sums)

    def add_deal(self, games: Sequence[GameResult], whole: bool) -> list[Meeting]:
        """Adds the games of one deal, and gives the meetings of bots in them."""
        deal, tables = games[0].deal, [_by_bot(game) for game in games]
        met = [pair for finishes in tables for pair in _pairs(finishes)]
        # Solo players never meet, but each has played the same deal against the Barons.
        solo = {n: f for each in tables if BARON in each for n, f in each.items() if n != BARON}
        leads: defaultdict[tuple[str, str], list[float | None]] = defaultdict(list)
        for names, share, lead in [*met, *_pairs(solo)]:
            self.bots[names].wins.add(deal, share)
            leads[names].append(lead)
        for names, own in leads.items():
            # Only all of a pair's games together cancel the luck of seats and Experiments.
            for lead in own if whole and None not in own else ():
                self.bots[names].scores.add(deal, lead or 0)
        for game in games:
            for names, share, lead in _pairs(_by_experiment(game)):
                self.experiments[names].wins.add(deal, share)
                self.experiments[names].scores.add(deal, lead or 0)
        return [(*names, share) for names, share, _ in met]


def _pairs(
    finishes: Mapping[str, _Finish],
) -> Iterator[tuple[tuple[str, str], float, float | None]]:
    """Each two names, the first one's share of the point, and its lead in score if there is one."""
    for (first, own), (second, other) in combinations(sorted(finishes.items()), 2):
        scored = bool(own.scores and other.scores)
        if own.win or other.win:
            share = own.win / (own.win + other.win)
        else:
            best, rival = (max(each.scores, default=-(2**31)) for each in (own, other))
            share = 0.5 if best == rival else float(best > rival)
        yield (first, second), share, fmean(own.scores) - fmean(other.scores) if scored else None


def _by_bot(game: GameResult) -> dict[str, _Finish]:
    finishes: dict[str, _Finish] = {}
    for seat in game.seats:
        win, scores = finishes.get(seat.bot, (0.0, []))
        finishes[seat.bot] = _Finish(win + seat.win, [] if game.forfeit else [*scores, seat.score])
    return finishes


def _by_experiment(game: GameResult) -> dict[str, _Finish]:
    """A forfeit says nothing of an Experiment, and a Baron has none of its Experiment's powers."""
    return {
        seat.experiment: _Finish(seat.win, [seat.score])
        for seat in game.seats
        if seat.experiment and seat.bot != BARON and not game.forfeit
    }
