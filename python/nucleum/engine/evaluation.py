"""`evaluate`: the expert's network alone, for a batch of games."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nucleum.engine.expert import load_weights
from nucleum.engine.game import Game, thread_count
from nucleum.util.files import StrPath


class Evaluation(NamedTuple):
    """How the expert's network expects some games to end. Seats count from 0."""

    margin: NDArray[np.float32]
    """Games by seats: the final lead in VP over the best other seat."""
    win: NDArray[np.float32]
    """Games by seats: the chance to win. Each row sums to 1."""


Evaluation.__module__ = "nucleum"


def evaluate(
    games: Game | Iterable[Game], weights: StrPath | None = None, threads: int = 1
) -> Evaluation:
    """Rate each game with the expert's network, without any search and without the GIL.

    The network has learnt from positions between two turns. In the middle of one it overlooks what
    the turn will still give, so use `analyze` there. A finished game gets its exact result.

    Args:
        games: One game, or several with one `spec_id`.
        weights: A file that `nucleum train` wrote; by default the package's weights.
        threads: How many may share the work. The results do not depend on it.
    """
    listed = [games] if isinstance(games, Game) else games
    return Evaluation(*load_weights(weights).network.evaluate(listed, thread_count(threads)))
