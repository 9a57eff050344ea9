"""The arrays of a `VecGame`, which are kept in step with its games."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nucleum._core import Batch
from nucleum.util.locking import locked

_UNFILLED = -1


class VecArrays:
    """What a `VecGame` shows after each call, with a row for each game."""

    n: int
    num_seats: int
    num_actions: int
    observation_size: int
    dtype: np.dtype[Any]
    observations: NDArray[Any]
    """For the seat that decides, as `dtype`."""
    masks: NDArray[np.bool_]
    """Games by action ids: the legal actions of the seat that decides."""
    current_player: NDArray[np.int64]
    """The seat that decides in each game."""
    rewards: NDArray[np.float32]
    """Games by seats: what the last step paid."""
    terminated: NDArray[np.bool_]
    """The last step ended the game by the rules. The other arrays show the next game."""
    truncated: NDArray[np.bool_]
    """The last step ended the game by `max_turns`. The other arrays show the next game."""
    _batch: Batch
    _reuse: bool | str
    _cache: dict[str, NDArray[Any]]
    """The arrays that are made on request, until the next call."""

    @property
    def last_player(self) -> NDArray[np.int64]:
        """The seat that took the last step's action; -1 where the last call took none."""
        return self._cached("actors")

    @property
    @locked
    def own_rewards(self) -> NDArray[np.float32]:
        """Each game's reward for `last_player`: with `opponents`, that of the learning seat."""
        return self.rewards[np.arange(self.n), self.last_player]

    @property
    def scores(self) -> NDArray[np.int32]:
        """Games by seats: the scores so far, as final scoring would give them now."""
        return self._cached("scores")

    @property
    def final_observations(self) -> NDArray[Any]:
        """The end of each row's last finished game, for the seat you last played; else zeros."""
        return self._cached("final_observations")

    @property
    def final_scores(self) -> NDArray[np.int32]:
        """Games by seats: the scores of each row's last finished game; else zeros."""
        return self._cached("final_scores")

    @locked
    def _cached(self, name: str) -> NDArray[Any]:
        if name not in self._cache:
            self._cache[name] = getattr(self._batch, name)()
        return self._cache[name]

    def _first_fill(self, seed: int | None, where: NDArray[np.bool_] | None) -> None:
        arrays = self._new_arrays()
        self._views = tuple(map(_read_only, arrays)) if self._reuse == "read_only" else None
        self._batch.reset(seed, where, arrays)
        self._show(arrays)

    def _fill(self, call: Callable[..., int | None], given: Any, where: Any) -> int | None:
        """Keeps the arrays in step with the games, even if the call is interrupted."""
        arrays = self._arrays if self._reuse else self._new_arrays()
        try:
            refused = call(given, where, arrays)
        except KeyboardInterrupt:
            # Ctrl-C comes before the call, or once it has filled the arrays.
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
        self._arrays: tuple[Any, ...] = arrays
        shown = self._views or arrays
        self.observations, self.masks, self.current_player = shown[:3]
        self.rewards, self.terminated, self.truncated = shown[3:]
        self._cache = {}


class _ReadOnlyMemory:
    """Lends an array's memory for reading. With no buffer here, numpy cannot unlock a view."""

    def __init__(self, array: NDArray[Any]) -> None:
        self.__array = array

    @property
    def __array_interface__(self) -> dict[str, Any]:
        interface: dict[str, Any] = self.__array.__array_interface__
        return interface | {"data": (interface["data"][0], True)}


def _read_only(array: NDArray[Any]) -> NDArray[Any]:
    return np.asarray(_ReadOnlyMemory(array))
