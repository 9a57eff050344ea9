"""`Search`: a tree for each of many games, guided by the caller's evaluator."""

from collections.abc import Iterable
from functools import cached_property
from itertools import islice
from threading import RLock
from typing import Any, Self, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from nucleum._core import Game as NativeGame
from nucleum._core import Trees
from nucleum.editions.options import make_seed, whole_number
from nucleum.engine.game import Game
from nucleum.engine.leaves import Evaluator, Leaves
from nucleum.engine.search_settings import SearchOptions, floats, make_settings
from nucleum.errors import InvalidOptions, NucleumError
from nucleum.util.locking import locked

MAX_GAMES = 100_000
MAX_LEAVES = 20_000_000


class Search:
    """A search of the decision in each of `games`, which it copies. See docs/search.md.

    Call `leaves` and `backup` in turn until no leaves are left, or let `run` do so. Luck comes
    from `seed` and never from the games. Nothing depends on `threads`.
    """

    __module__ = "nucleum"

    def __init__(
        self,
        games: Iterable[Game],
        simulations: int = 64,
        seed: int | None = 0,
        threads: int = 1,
        **options: Unpack[SearchOptions],
    ) -> None:
        self._settings = make_settings(simulations, threads, options)
        most = min(MAX_GAMES, MAX_LEAVES // self._settings.simulations)
        listed = list(islice(games, most + 1)) if isinstance(games, Iterable) else []
        if len(listed) > most:
            raise InvalidOptions(
                f"a search of {simulations} simulations takes at most {most} games"
            )
        self._games = [game.clone() if isinstance(game, Game) else game for game in listed]
        self._trees = Trees(self._games, self._settings, make_seed(seed))
        self._shapes = (len(listed), listed[0].num_actions), (len(listed), listed[0].num_seats)
        self._handed_out, self._lock = False, RLock()

    def __len__(self) -> int:
        return len(self._games)

    def __repr__(self) -> str:
        return f"<nucleum search of {len(self)} x {self._settings.simulations} simulations>"

    @locked
    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_trees": self._trees.progress(), "_lock": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _lock=RLock())
        self._trees = Trees(self._games, self._settings, 0)
        self._trees.resume(state["_trees"])

    @locked
    def leaves(self) -> Leaves | None:
        """The next position of each game to evaluate, in new arrays; None once all are done."""
        if self._handed_out:
            raise NucleumError("the last leaves still wait for their evaluation: call backup()")
        arrays = self._trees.leaves()
        self._handed_out = arrays is not None
        return None if arrays is None else Leaves(*arrays)

    @locked
    def leaf(self, i: int) -> Game:
        """The game that row `i` of the waiting leaves shows, for an evaluator that wants one."""
        i = whole_number("i", i, 0, len(self) - 1)
        if not self._handed_out:
            raise NucleumError("no leaves wait for an evaluation: call leaves() first")
        return NativeGame.__new__(Game, self._trees.leaf(i, self._games[i]))

    @locked
    def backup(self, priors: ArrayLike, values: ArrayLike) -> None:
        """Answer the last leaves, with a row for each. An error changes nothing.

        `priors` are weights by action id, which need not sum to 1. `values` are each seat's share
        of the win, from 0 to 1, clockwise from the leaf's seat.
        """
        if not self._handed_out:
            raise NucleumError("no leaves wait for an evaluation: call leaves() first")
        weights = floats("priors", priors, self._shapes[0], "action id")
        shares = floats("values", values, self._shapes[1], "seat")
        # The core ignores a second answer, so a call that Ctrl-C has cut short can be repeated.
        self._trees.backup(weights, shares)
        self._handed_out = False

    def run(self, evaluate: Evaluator) -> Self:
        """Finish the search with `priors, values = evaluate(leaves)`, even after an exception."""
        # The core gives the same leaves until they are answered.
        self._handed_out = False
        while (leaves := self.leaves()) is not None:
            answer = evaluate(leaves)
            if not isinstance(answer, tuple | list) or len(answer) != 2:
                raise InvalidOptions("an evaluator must return a pair: priors and values")
            self.backup(*answer)
        return self

    @property
    def actions(self) -> NDArray[np.int64]:
        """The id to play in each game."""
        return self._results[0]

    @property
    def policies(self) -> NDArray[np.float32]:
        """Games by ids: the improved policy, as a target for the priors."""
        return self._results[1]

    @property
    def values(self) -> NDArray[np.float32]:
        """Games by seats: the shares of the win, clockwise from the seat that decides."""
        return self._results[2]

    @property
    def action_values(self) -> NDArray[np.float32]:
        """Games by ids: the deciding seat's share of the win; NaN where no simulation went."""
        return self._results[3]

    @property
    def visits(self) -> NDArray[np.int32]:
        """Games by ids: the simulations that started with each action."""
        return self._results[4]

    @cached_property
    @locked
    def _results(self) -> tuple[NDArray[Any], ...]:
        return self._trees.results()
