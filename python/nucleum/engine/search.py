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
    """A tree search of the decision in each of `games`, guided by an evaluator of yours.

    Call `leaves` and `backup` in turn until no leaves are left, or let `run` do so. The first batch
    holds the roots, and at most `simulations` more follow. A call out of order raises
    `NucleumError`. A search can be pickled at any point, for the same release.

    Below the root it uses PUCT: each seat goes for its own share of the win, and an untried action
    counts as its decision's mean. Each simulation has fresh luck, and each run of draws leads to a
    node of its own. The n-th visits to all of the root's actions share their luck. A tree holds no
    positions, so memory grows only with games times simulations: by less than 500 bytes for each
    with two players.

    Args:
        games: Up to 100,000, with one `spec_id` and a seat deciding in each. They are copied.
        simulations: For each game: up to 1,000,000, and 20,000,000 in all.
        seed: Of the draws and the noise, which never come from the games. None takes one from the
            system.
        threads: Up to 256, with at least 8 games for each. The results do not depend on it.
        dtype: Of the observations: float32, the default, or the faster uint8.
        scores: If true, the leaves have `scores`.
        method: The rule at the root. `"gumbel"`, the default, draws actions from the priors and
            halves them in phases, and suits few simulations. `"puct"` suits many.
        noise: Gumbel or Dirichlet noise at the root, for self-play. It is on by default; turn it
            off to play a match.
        exploration: PUCT's weight of the priors against the values. Default: 1.25.
        considered: Gumbel: how many of the root's actions are tried at most. Default: 16.
        value_scale: Gumbel: a whole win adds this times (50 + the most visits of an action) to the
            logarithm of a prior. Default: 1.
        noise_share: PUCT: the share of the root's priors that is noise. Default: 0.25.
        concentration: PUCT: Dirichlet's alpha times the number of actions. Default: 10.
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
        """Answer the last leaves, with anything that `np.asarray` reads.

        A wrong shape, NaN or a number out of range raises `InvalidOptions` with its place, and
        changes nothing. A row that is not `needed` is checked, but not used.

        Args:
            priors: Games by action ids: weights of 0 or more, not logits. They need not sum to 1,
                and illegal ids do not count. An action of weight 0 is never tried, unless all legal
                ones have 0.
            values: Games by seats, Barons included: each seat's share of the win, from 0 to 1,
                clockwise from the leaf's seat.
        """
        if not self._handed_out:
            raise NucleumError("no leaves wait for an evaluation: call leaves() first")
        weights = floats("priors", priors, self._shapes[0], "action id")
        shares = floats("values", values, self._shapes[1], "seat")
        # The core ignores a second answer, so a call that Ctrl-C has cut short can be repeated.
        self._trees.backup(weights, shares)
        self._handed_out = False

    def run(self, evaluate: Evaluator) -> Self:
        """Finish the search with `priors, values = evaluate(leaves)`, and return it.

        It can be called again after an exception.
        """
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
