"""What a bot is, and the simplest one."""

import random
from typing import Any, Protocol, runtime_checkable

from nucleum.editions.options import make_seed
from nucleum.engine.game import Game
from nucleum.errors import IllegalAction


@runtime_checkable
class Bot(Protocol):
    """Anything that can take a decision."""

    def choose(self, game: Game, /) -> Any:
        """One of `game.legal_actions()` for the seat `game.current_player`, or a whole turn.

        A turn is anything that `game.apply_turn` takes, such as one of `game.legal_turns()`. The
        bot is asked again once its steps are taken. Built-in bots answer with one action's id.
        """


class RandomBot:
    """Takes each legal action with the same probability. None takes a seed from the system."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = random.Random(make_seed(seed))

    def choose(self, game: Game) -> int:
        """The id of one of the legal actions."""
        legal = game.legal_actions()
        if not legal:
            raise IllegalAction("there is nothing to choose: the game is over")
        # Of the generator's methods, only `random` is promised to stay the same in every Python.
        return legal[int(self._random.random() * len(legal))]
