"""The strongest built-in bot."""

from abc import ABC, abstractmethod

from nucleum.bots.native import Seeded
from nucleum.engine import native
from nucleum.engine.expert import DEFAULT_NODES, Budget, load_weights
from nucleum.engine.game import Game
from nucleum.rules.terms import CHANCE
from nucleum.util.files import StrPath

# What is left of a turn is short, and gets one of so many parts of the budget.
_LATER_PARTS = 4


class PlanningBot(Seeded, ABC):
    """Searches at a turn's first decision, and follows that plan while the game goes as planned."""

    def __init__(self, seed: int | None, budget: Budget) -> None:
        super().__init__(seed)
        self._budget = budget
        self._plan: dict[int, int] = {}
        self._planned_turn: int | None = None

    def choose(self, game: Game) -> int:
        """The id of the next action of the best turn that it finds."""
        self._check(game)
        legal, action = game.legal_actions(), self._plan.pop(game.key(), None)
        if action is not None and action in legal:
            return action
        if len(legal) < 2 or game.current_player == CHANCE:
            # Greedy knows an only action, and the errors for a game in which no seat decides.
            return native.greedy(game, self._seed, 0)
        later = game.turn == self._planned_turn or game.current_player != game.turn_player
        budget = self._budget.share(_LATER_PARTS if later else 1)
        actions, keys = self._search(game, budget)
        self._decisions, self._planned_turn = self._decisions + 1, game.turn
        self._plan = dict(zip(keys[1:], actions[1:], strict=True))
        return actions[0]

    @abstractmethod
    def _search(self, game: Game, budget: Budget) -> tuple[list[int], list[int]]:
        """The actions of the best turn, and the position's key before each."""


class ExpertBot(PlanningBot):
    """The strongest bot: it plans whole turns with a value network, and looks past the replies.

    It plans at a turn's first decision, and answers the others from that plan. After a draw or a
    rival's choice, and for a choice in another seat's turn, it plans again with a quarter of the
    budget. A later release may have other weights or another search, so to keep a bot's play, keep
    the release.

    Args:
        nodes: The budget for a turn, up to 100,000,000. A node is one way to play the turn, rated
            by the network. Default: 1,200.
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

    def _search(self, game: Game, budget: Budget) -> tuple[list[int], list[int]]:
        best = self._weights.search(game, self._seed, self._decisions, budget)[0]
        return best.actions, best.keys
