"""What a `Search` asks of an evaluator."""

from collections.abc import Callable
from typing import Any

import msgspec
import numpy as np
from numpy.typing import ArrayLike, NDArray


class Leaves(msgspec.Struct, frozen=True, eq=False):
    """The positions that a `Search` wants evaluated. Row `i` always belongs to game `i`."""

    __module__ = "nucleum"

    observations: NDArray[Any]
    """For the seat that decides."""
    masks: NDArray[np.bool_]
    """Its legal actions."""
    seats: NDArray[np.int64]
    """That seat."""
    needed: NDArray[np.bool_]
    """False if the game needs no evaluation this time. Its row shows the root."""
    scores: NDArray[np.int32] | None
    """With `scores=True`: what final scoring would give now, clockwise from the deciding seat."""

    def __len__(self) -> int:
        return len(self.seats)


Evaluator = Callable[[Leaves], tuple[ArrayLike, ArrayLike]]
"""Gives the priors and the values that `Search.backup` takes."""
