"""The strongest built-in bot."""

from nucleum.bots.native import Seeded
from nucleum.engine import native
from nucleum.engine.expert import Budget, load_weights
from nucleum.engine.game import Game
from nucleum.rules.terms import CHANCE
from nucleum.util.files import StrPath

NODES = 1200
# What is left of a turn is short, and gets one of so many parts of the budget.
_LATER_PARTS = 4


class ExpertBot(Seeded):
    """Plans a whole turn with a value network, and looks past the rivals' replies.

    A node is one way to play a turn. It stops after so many `nodes` or `seconds` for each turn,
    whichever comes first; by default after 1,200 nodes. A draw or a rival's choice in the middle of
    the turn makes it plan the rest again, with a quarter of that. Only without `seconds` does a
    seed fix its play. `weights` is a file that `nucleum train` wrote.
    """

    def __init__(
        self,
        nodes: int | None = None,
        seed: int | None = None,
        seconds: float | None = None,
        weights: StrPath | None = None,
    ) -> None:
        super().__init__(seed)
        self._budget = Budget.of(nodes, seconds, NODES)
        self._weights = load_weights(weights)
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
        best = self._weights.think(game, self._seed, self._decisions, budget)[0]
        self._decisions, self._planned_turn = self._decisions + 1, game.turn
        self._plan = dict(zip(best.keys[1:], best.actions[1:], strict=True))
        return best.actions[0]
