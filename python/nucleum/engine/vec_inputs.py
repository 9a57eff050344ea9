"""Checks of what a caller gives for each game of a batch."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from nucleum.errors import IllegalAction, InvalidOptions


def action_ids(actions: object, n: int) -> NDArray[np.int64]:
    """One integer for each of `n` games, or `IllegalAction`."""
    ids = _as_array(actions)
    if ids.shape != (n,) or ids.dtype.kind not in "iu":
        raise IllegalAction(f"step takes one integer for each of {n} games, not {_described(ids)}")
    return ids.astype(np.int64, copy=not ids.flags.aligned)


def row_flags(name: str, given: object, n: int) -> NDArray[np.bool_]:
    """One bool for each of `n` games, or `InvalidOptions`."""
    flags = _as_array(given)
    if flags.shape != (n,) or flags.dtype != np.bool_:
        raise InvalidOptions(f"{name} takes a bool for each of {n} games, not {_described(flags)}")
    return flags


def _as_array(given: object) -> NDArray[Any]:
    try:
        return np.asarray(given)
    except ValueError:
        return np.asarray(None)


def _described(array: NDArray[Any]) -> str:
    return f"{array.dtype.name} values of shape {array.shape}"
