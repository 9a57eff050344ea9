"""A ladder of opponents, from just below Greedy to the expert."""

from typing import NamedTuple

from nucleum.bots.expert import Plan, PlanningBot
from nucleum.editions.options import whole_number
from nucleum.engine.expert import DEFAULT_NODES, Budget, load_weights
from nucleum.engine.game import Game


class Level(NamedTuple):
    """How a level searches."""

    nodes: int
    slips: float | None = None
    """If given, it goes by Greedy's prices in place of the policy, and opens this share of its
    turns in another way than the best that it found."""


LEVELS = {
    1: Level(2, slips=1.0),
    2: Level(2, slips=0.2),
    3: Level(4, slips=0.0),
    4: Level(8, slips=0.0),
    5: Level(17, slips=0.0),
    6: Level(36, slips=0.0),
    7: Level(2),
    8: Level(8),
    9: Level(180),
    10: Level(DEFAULT_NODES),
}


class LevelBot(PlanningBot):
    """One of ten opponents that rise in even steps. Level 10 is `ExpertBot` with its defaults.

    A lower level considers fewer ways to play a turn. Levels 1 to 6 look at those that Greedy
    favours, and levels 1 and 2 may take the second best, but never one that is far worse.

    Args:
        level: From 1, just below `GreedyBot`, to 10.
        seed: Fixes the play on every machine, and in every later release.
    """

    def __init__(self, level: int, seed: int | None = None) -> None:
        self.level = whole_number("level", level, min(LEVELS), max(LEVELS))
        super().__init__(seed, Budget.of(LEVELS[self.level].nodes, None, DEFAULT_NODES))

    def _search(self, game: Game, budget: Budget, number: int) -> Plan:
        slips = LEVELS[self.level].slips
        best = load_weights(None).search(game, self._seed, number, budget, slips=slips)[0]
        return Plan(best.actions, best.keys, best.forecast.margins)
