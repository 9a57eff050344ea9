"""`Planner`: the expert's search over whole turns, with the caller's evaluator."""

from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import islice
from threading import RLock
from typing import Literal, NoReturn, Self

import msgspec
import numpy as np
from numpy.typing import ArrayLike, NDArray

from nucleum._core import BatchedPlanner
from nucleum.editions.options import flag, make_seed, one_of, whole_number
from nucleum.engine.expert import MAX_NODES, PLANNER_NODES, load_weights
from nucleum.engine.game import Game, thread_count
from nucleum.engine.search_settings import floats
from nucleum.errors import InvalidOptions, NucleumError
from nucleum.formats.turns import Turn, turn_text
from nucleum.util.locking import locked

MAX_GAMES = 100_000

Inputs = Literal["features", "observations"]


class PlannerLeaves(msgspec.Struct, frozen=True, eq=False):
    """The ends of turns that a `Planner` wants evaluated, one in each row. Seats count from 0.

    No row is a finished game, since the planner knows its exact scores.
    """

    __module__ = "nucleum"

    game: NDArray[np.int64]
    """The index of each row's game. A game has many rows, or none."""
    scores: NDArray[np.float32]
    """Rows by seats: what final scoring would give now, in VP."""
    features: NDArray[np.float32] | None = None
    """Rows by seats by features, as `nucleum.features` gives them; only with those `inputs`."""
    observations: NDArray[np.float32] | None = None
    """Rows by seats by `observation_size`: what each seat sees; only with those `inputs`."""

    def __len__(self) -> int:
        return len(self.game)


TurnEvaluator = Callable[[PlannerLeaves], ArrayLike]
"""Gives the final scores to expect, rows by seats, as `Planner.backup` takes them."""


class Planner:
    """Finds the best turn in each of `games` by the expert's search, with your evaluator.

    Call `leaves` and `backup` in turn until no leaves are left, or let `run` do so. Then read
    `turns` and `margins`. These follow from the positions, `seed` and your answers, and never from
    `threads` or the games' future draws. It works without the GIL, and Ctrl-C loses nothing.

    Args:
        games: Up to 100,000 games with one `spec_id`, in each of which a seat decides. They are
            copied, and may be in the middle of a turn.
        nodes: The budget for each game, up to 100,000,000. A node is one way to play a turn, and
            costs at most one row. From about 200 on, the best plans are also played further.
        seed: Fixes the draws that the search samples. None takes one from the system.
        threads: How many games are searched at the same time.
        inputs: What the leaves show: the expert's `"features"`, or each seat's `"observations"`.
        pad: Repeats a batch's last row until the rows are a power of two, so that JAX and other
            compilers meet few shapes. The answers for the added rows are ignored.

    Raises:
        InvalidOptions: For an argument outside these limits.
        IllegalAction: If a game is over or waits for a draw.
    """

    __module__ = "nucleum"

    def __init__(
        self,
        games: Iterable[Game],
        nodes: int = PLANNER_NODES,
        seed: int | None = 0,
        threads: int = 1,
        inputs: Inputs = "features",
        *,
        pad: bool = False,
    ) -> None:
        self._nodes = whole_number("nodes", nodes, 1, MAX_NODES)
        self._inputs = one_of("inputs", inputs, Inputs)
        listed = list(islice(games, MAX_GAMES + 1)) if isinstance(games, Iterable) else []
        if len(listed) > MAX_GAMES:
            raise InvalidOptions(f"a planner takes at most {MAX_GAMES:,} games")
        self._searches = BatchedPlanner(
            listed,
            load_weights(None).network,
            self._nodes,
            make_seed(seed),
            thread_count(threads),
            observations=self._inputs == "observations",
            pad=flag("pad", pad),
        )
        self._tables = [game.edition.table for game in listed]
        self._awaited_shape: tuple[int, int] | None = None
        self._lock = RLock()

    def __len__(self) -> int:
        return len(self._tables)

    def __repr__(self) -> str:
        return f"<nucleum planner of {len(self)} x {self._nodes} nodes>"

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Planner cannot be pickled or copied; keep its turns and margins instead")

    @locked
    def leaves(self) -> PlannerLeaves | None:
        """The next positions to evaluate, in new arrays; None once every game has its turn.

        Until `backup` has answered them, it gives the same positions again. The number of rows
        varies, and stays below about 8,200 however many games there are.
        """
        arrays = self._searches.leaves()
        if arrays is None:
            return None
        game, scores, inputs = arrays
        self._awaited_shape = scores.shape
        return PlannerLeaves(game, scores, **{self._inputs: inputs})

    @locked
    def backup(self, expected: ArrayLike) -> None:
        """Answer the last leaves with the final score to expect, in VP: rows by seats, from seat 0.

        Only the differences within a row count. `leaves.scores` is the simplest answer.

        Raises:
            InvalidOptions: For a wrong shape, NaN, or a score beyond ±1e9. Nothing has changed
                then, and the leaves still wait.
        """
        if self._awaited_shape is None:
            raise NucleumError("no leaves wait for an evaluation: call leaves() first")
        # The core ignores a second answer, so a call that Ctrl-C has cut short can be repeated.
        self._searches.backup(floats("expected", expected, self._awaited_shape, "seat", "leaf"))
        self._awaited_shape = None

    def run(self, evaluate: TurnEvaluator) -> Self:
        """Finish the search with `expected = evaluate(leaves)`, even after an exception."""
        if not callable(evaluate):
            raise InvalidOptions("evaluate must be a function from leaves to the scores to expect")
        while (leaves := self.leaves()) is not None:
            self.backup(evaluate(leaves))
        return self

    @cached_property
    def turns(self) -> list[Turn]:
        """The best turn in each game, for `Game.apply_turn`.

        Like those of `Game.legal_turns`, it stops before a draw or another seat's choice. Plan
        again for what is left after that.
        """
        chosen = zip(self._results[0], self._tables, strict=True)
        return [Turn(tuple(ids), turn_text(ids, table)) for ids, table in chosen]

    @property
    def margins(self) -> NDArray[np.float32]:
        """Games by seats: the final lead over the best other seat to expect with that turn."""
        return self._results[1]

    @cached_property
    @locked
    def _results(self) -> tuple[list[list[int]], NDArray[np.float32]]:
        results = self._searches.results()
        if results is None:
            raise NucleumError("the search has not finished: call leaves() until it gives None")
        return results
