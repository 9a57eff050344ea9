"""`VecGame`: many games that step in one call."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, SupportsIndex, Unpack

import numpy as np
from numpy.typing import DTypeLike, NDArray

from nucleum._core import Batch
from nucleum._core import Game as NativeGame
from nucleum.editions.options import (
    OptionArguments,
    Options,
    Reward,
    make_seed,
    one_of,
    whole_number,
)
from nucleum.engine.game import MOST_THREADS, Game
from nucleum.errors import IllegalAction, InvalidOptions

MOST_GAMES = 100_000

_UNFILLED = -1


class VecGame:
    """`n` games with the same options. One that ends is replaced at once by a new one.

    After `reset` and `step`, the arrays have one row for each game. They are new each time, unless
    `reuse` is set; "read_only" is its fastest form, with arrays that the caller cannot write.
    Nothing depends on `threads`. docs/learning.md has the details.
    """

    observations: NDArray[Any]
    """For the seat that decides, as `dtype`."""
    masks: NDArray[np.bool_]
    current_player: NDArray[np.int64]
    rewards: NDArray[np.float32]
    """Games by seats; 0 unless the game has just ended."""
    terminated: NDArray[np.bool_]
    """The last step ended the game by the rules. The other arrays show the next game."""
    truncated: NDArray[np.bool_]
    """The last step ended the game by `max_turns`. The other arrays show the next game."""
    _final_observations: NDArray[Any] | None
    _final_scores: NDArray[np.int32] | None

    def __init__(
        self,
        n: int,
        seed: int | None = 0,
        threads: int = 1,
        reuse: bool | Literal["read_only"] = False,
        *,
        players: int = 2,
        reward: Reward = "win",
        dtype: DTypeLike = np.float32,
        **options: Unpack[OptionArguments],
    ) -> None:
        if options.get("chance", "sampled") != "sampled":
            raise InvalidOptions("a VecGame makes its own draws: chance must be 'sampled'")
        self.n = whole_number("n", n, 1, MOST_GAMES)
        threads = whole_number("threads", threads, 1, MOST_THREADS)
        margin = one_of("reward", reward, Reward) == "margin"
        read_only = isinstance(reuse, str) and reuse == "read_only"
        if not (read_only or isinstance(reuse, bool)):
            raise InvalidOptions("reuse must be True, False or 'read_only'")
        self._reuse = bool(reuse)
        root = Game(players, seed=0, **options | {"chance": "explicit"})
        self.options: Options = root.clone(chance="sampled").options
        self.num_seats, self.num_actions, self.spec_id = (
            root.num_seats,
            root.num_actions,
            root.spec_id,
        )
        self.observation_size = root.observation_size
        self.observation_layout = root.observation_layout
        self._batch = Batch(root, self.n, margin, threads, dtype, read_only)
        self.dtype = np.dtype(dtype)
        self._arrays = self._new_arrays()
        self._views = tuple(map(_read_only, self._arrays)) if read_only else None
        self._batch.reset(make_seed(seed), self._arrays)
        self._show(self._arrays)
        self._untouched = True

    def __len__(self) -> int:
        return self.n

    def __repr__(self) -> str:
        return f"<{self.n} nucleum games of {self.num_seats} seats>"

    def __reduce__(self) -> Any:
        raise TypeError("a VecGame cannot be pickled: make one in each process, or pickle game(i)")

    def reset(self, seed: int | None = None) -> None:
        """Start new games: the first ones of `seed`, or else the next ones.

        A new `VecGame` already holds its seed's first games, and its first `reset()` keeps them.
        """
        if seed is not None or not self._untouched:
            self._fill(self._batch.reset, None if seed is None else make_seed(seed))
        self._untouched = False

    def step(self, actions: NDArray[np.integer[Any]] | Sequence[SupportsIndex]) -> None:
        """Take one action in each game. If any is illegal, no game changes."""
        refused = self._fill(self._batch.step, self._ids(actions))
        if refused is not None:
            try:
                self.game(refused).apply(np.asarray(actions)[refused])
            except IllegalAction as error:
                raise IllegalAction(f"game {refused}: {error}") from None
        self._untouched = False

    def sample_actions(self) -> NDArray[np.int64]:
        """A uniformly random legal action for each game, drawn from the seed."""
        return self._batch.sample()

    def game(self, i: int) -> Game:
        """A copy of the game under way in row `i`, with its history."""
        game = self._batch.game(whole_number("i", i, 0, self.n - 1), False)
        assert game is not None, "every row holds a game"
        return NativeGame.__new__(Game, game)

    def final_game(self, i: int) -> Game | None:
        """A copy of the last game that ended in row `i`, if any has."""
        game = self._batch.game(whole_number("i", i, 0, self.n - 1), True)
        return None if game is None else NativeGame.__new__(Game, game)

    @property
    def final_observations(self) -> NDArray[Any]:
        """The end of each row's last finished game, for the seat that acted last; else zeros."""
        if self._final_observations is None:
            self._final_observations = self._batch.final_observations()
        return self._final_observations

    @property
    def final_scores(self) -> NDArray[np.int32]:
        """Games by seats: the scores of each row's last finished game; else zeros."""
        if self._final_scores is None:
            self._final_scores = self._batch.final_scores()
        return self._final_scores

    def _ids(self, actions: object) -> NDArray[np.int64]:
        try:
            ids = np.asarray(actions)
        except ValueError:
            ids = np.asarray(None)
        if ids.shape != (self.n,) or ids.dtype.kind not in "iu":
            raise IllegalAction(
                f"step takes one integer for each of {self.n} games, "
                f"not {ids.dtype.name} values of shape {ids.shape}"
            )
        return ids.astype(np.int64, copy=not ids.flags.aligned)

    def _fill(self, call: Callable[[Any, tuple[Any, ...]], int | None], given: Any) -> int | None:
        """Keeps the arrays true to the games, even if the call is interrupted."""
        arrays = self._arrays if self._reuse else self._new_arrays()
        try:
            refused = call(given, arrays)
        except KeyboardInterrupt:
            # Ctrl-C is only noticed once the call has done its work.
            if arrays[2][0] != _UNFILLED:
                self._show(arrays)
            raise
        if refused is None:
            self._show(arrays)
        return refused

    def _new_arrays(self) -> tuple[Any, ...]:
        n, current_player = self.n, np.empty(self.n, np.int64)
        current_player[0] = _UNFILLED
        return (
            np.empty((n, self.observation_size), self.dtype),
            np.empty((n, self.num_actions), np.bool_),
            current_player,
            np.empty((n, self.num_seats), np.float32),
            np.empty(n, np.bool_),
            np.empty(n, np.bool_),
        )

    def _show(self, arrays: tuple[Any, ...]) -> None:
        self._arrays = arrays
        shown = self._views or arrays
        self.observations, self.masks, self.current_player = shown[:3]
        self.rewards, self.terminated, self.truncated = shown[3:]
        self._final_observations = self._final_scores = None


class _Sealed:
    """Lends an array's memory for reading. With no buffer here, numpy cannot unlock a view."""

    def __init__(self, array: NDArray[Any]) -> None:
        self.__array = array

    @property
    def __array_interface__(self) -> dict[str, Any]:
        interface: dict[str, Any] = self.__array.__array_interface__
        return interface | {"data": (interface["data"][0], True)}


def _read_only(array: NDArray[Any]) -> NDArray[Any]:
    return np.asarray(_Sealed(array))
