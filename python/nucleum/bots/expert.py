"""The strongest built-in bot."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from nucleum.bots.native import Seeded
from nucleum.engine import native
from nucleum.engine.expert import DEFAULT_NODES, Budget, load_weights, turn_is_open
from nucleum.engine.game import Game
from nucleum.rules.terms import CHANCE
from nucleum.util.files import StrPath

# What is left of a turn is short, and gets one of so many parts of the budget.
_LATER_PARTS = 4


class Plan(NamedTuple):
    """The best turn that a search found."""

    actions: list[int]
    keys: list[int]
    """The position's key before each action."""
    margins: list[float]
    """Each seat's lead to expect."""


class PlanningBot(Seeded, ABC):
    """Searches at a turn's first decision, and follows that plan while the game goes as planned."""

    last_value: float | None = None
    """The final lead in VP that the bot expected for the deciding seat, at its last decision."""
    # A bot that release 0.2.0 pickled has a plan without margins.
    _margins: Sequence[float] = ()

    def __init__(self, seed: int | None, budget: Budget) -> None:
        super().__init__(seed)
        self._budget = budget
        self._plan: dict[int, int] = {}

    def choose(self, game: Game) -> int:
        """The id of the next action of the best turn that it finds."""
        self._check(game)
        seat = game.current_player
        if seat is None or seat == CHANCE:
            # Greedy has the errors for a game in which no seat decides.
            return native.greedy(game, self._seed, 0)
        action = self._plan.pop(game.key(), None)
        if action is None or action not in game.legal_actions():
            # The budget and the luck follow from the position, and not from earlier searches.
            budget = self._budget.share(_LATER_PARTS if turn_is_open(game) else 1)
            (action, *actions), keys, self._margins = self._search(game, budget, game.key())
            self._plan = dict(zip(keys[1:], actions, strict=True))
        self.last_value = self._margins[seat] if self._margins else None
        return action

    @abstractmethod
    def _search(self, game: Game, budget: Budget, number: int) -> Plan:
        """With the seed, `number` fixes the draws that the search samples."""


class ExpertBot(PlanningBot):
    """The strongest bot: it plans whole turns with a value network, and looks past the replies.

    It plans at a turn's first decision, and answers the others from that plan. After a draw or a
    rival's choice, and for a choice in another seat's turn, it plans again with a quarter of the
    budget. A later release may have other weights or another search, so to keep a bot's play, keep
    the release.

    Args:
        nodes: The most nodes for a turn, up to 100,000,000; a clear turn takes fewer. A node is one
            way to play the turn, rated by the network. Default: 800.
        seed: Without `seconds`, it fixes the play on every machine.
        seconds: A budget in time. With both, the search ends at the first.
        weights: A file that `nucleum train` wrote. Default: the package's.
        threads: How many threads share a search. With `nodes`, they never change the play. The
            larger the budget, the more they gain.
    """

    def __init__(
        self,
        nodes: int | None = None,
        seed: int | None = None,
        seconds: float | None = None,
        weights: StrPath | None = None,
        threads: int = 1,
    ) -> None:
        super().__init__(seed, Budget.of(nodes, seconds, DEFAULT_NODES, threads))
        self._weights = load_weights(weights)

    def _search(self, game: Game, budget: Budget, number: int) -> Plan:
        best = self._weights.search(game, self._seed, number, budget)[0]
        return Plan(best.actions, best.keys, best.forecast.margins)
