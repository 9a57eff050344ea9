"""What a tournament learns from a deal as a whole: Elo, pairs, and the sequential test."""

from copy import deepcopy

from nucleum.arena.elo import EloFit
from nucleum.arena.pairs import Pairs
from nucleum.arena.plan import Plan
from nucleum.arena.results import GameResult
from nucleum.arena.sequential import SequentialTest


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
            self.test.add_deal(self._deal)
        self._deal = []
