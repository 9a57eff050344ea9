"""`afterstates`: where each legal action leads by the end of the turn."""

from collections.abc import Iterable
from typing import Any

import msgspec
import numpy as np
from numpy.typing import DTypeLike, NDArray

from nucleum._core import afterstates as native_afterstates
from nucleum.editions.options import make_seed
from nucleum.engine.game import Game, thread_count


class Afterstates(msgspec.Struct, frozen=True, eq=False):
    """A row for each legal action of each game, by game and then by id."""

    __module__ = "nucleum"

    game: NDArray[np.int64]
    """The game's index."""
    action: NDArray[np.int64]
    """The action's id."""
    seat: NDArray[np.int64]
    """The seat that takes it."""
    observations: NDArray[Any]
    """The position after the turn, from that seat's side."""
    scores: NDArray[np.int32]
    """Rows by seats, from seat 0, as `Game.scores` gives them there."""
    over: NDArray[np.bool_]
    """Whether the game has ended."""
    returns: NDArray[np.float64]
    """Rows by seats, from seat 0, as `Game.returns` gives them there."""
    seed: NDArray[np.uint64]
    """`game.clone(seed=seed)` and `GreedyBot(seed)` play the row's turn again."""

    def __len__(self) -> int:
        return len(self.game)


def afterstates(
    games: Iterable[Game], seed: int | None = 0, threads: int = 1, *, dtype: DTypeLike = np.float32
) -> Afterstates:
    """Take every legal action of each game, and let `GreedyBot` play on for every seat.

    Each row stops at the first decision of a later turn. All actions of a game share their luck,
    which comes from `seed` and never from the game. Nothing depends on `threads`. A finished game
    has no rows, and one at a chance node raises `IllegalAction`.
    """
    return Afterstates(*native_afterstates(games, make_seed(seed), thread_count(threads), dtype))
