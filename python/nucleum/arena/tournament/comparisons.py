"""What a tournament learns from a deal as a whole: Elo, pairs, and the sequential test."""

from collections.abc import Sequence
from copy import deepcopy
from statistics import fmean

from nucleum.arena.pairs import Pairs
from nucleum.runs.game_result import GameResult
from nucleum.runs.plan import Plan
from nucleum.stats.elo import EloFit
from nucleum.stats.sequential import SequentialTest


class Comparisons:
    """Takes games in the order of their numbers. A deal counts once it is whole."""

    def __init__(self, plan: Plan, names: list[str], games_per_deal: int) -> None:
        self.elo, self.pairs = EloFit(names), Pairs()
        self.test = SequentialTest(names[:2], plan.alpha) if plan.alpha else None
        self._games_per_deal = games_per_deal
        self._deal: list[GameResult] = []

    def add(self, result: GameResult) -> None:
        self._deal.append(result)
        if len(self._deal) == self._games_per_deal:
            self._close_deal(whole=True)

    def with_last_deal(self) -> "Comparisons":
        """A copy in which the games of an unfinished deal count too."""
        copy = deepcopy(self)
        if copy._deal:
            copy._close_deal(whole=False)
        return copy

    def _close_deal(self, whole: bool) -> None:
        self.elo.add_deal(self.pairs.add_deal(self._deal, whole))
        if self.test and whole:
            first, second = (_win_rate(name, self._deal) for name in self.test.names)
            self.test.add_lead(first - second)
        self._deal = []


def _win_rate(name: str, games: Sequence[GameResult]) -> float:
    played = ([seat.win for seat in game.seats if seat.bot == name] for game in games)
    return fmean([min(sum(wins), 1) for wins in played if wins] or [0])
