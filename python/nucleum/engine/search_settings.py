"""The options of a `Search`, and the checks of all that a caller hands it."""

from contextlib import suppress
from numbers import Real
from typing import Any, Literal, TypedDict

import msgspec
import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from nucleum.editions.options import flag, one_of, whole_number
from nucleum.engine.game import thread_count
from nucleum.errors import InvalidOptions
from nucleum.util.spelling import shorten

MAX_SIMULATIONS = 1_000_000

Method = Literal["gumbel", "puct"]


class SearchOptions(TypedDict, total=False):
    """The keywords of `Search`, which describes them."""

    dtype: DTypeLike
    scores: bool
    method: Method
    noise: bool
    exploration: float
    considered: int
    value_scale: float
    noise_share: float
    concentration: float


class SearchSettings(msgspec.Struct, frozen=True):
    """Checked options, as the core reads them."""

    simulations: int
    threads: int
    dtype: str
    scores: bool
    method: Method
    noise: bool
    exploration: float
    considered: int
    value_scale: float
    noise_share: float
    concentration: float


def make_settings(simulations: int, threads: int, given: SearchOptions) -> SearchSettings:
    """The options with their defaults, or `InvalidOptions`."""
    known = SearchOptions.__annotations__
    if unknown := given.keys() - known:
        raise InvalidOptions(
            f"a search has no option {shorten(min(unknown))!r}; there are {', '.join(known)}"
        )
    return SearchSettings(
        whole_number("simulations", simulations, 1, MAX_SIMULATIONS),
        thread_count(threads),
        _cell_type(given.get("dtype", np.float32)),
        flag("scores", given.get("scores", False)),
        one_of("method", given.get("method", "gumbel"), Method),
        flag("noise", given.get("noise", True)),
        _number("exploration", given.get("exploration", 1.25), 0, 1000),
        whole_number("considered", given.get("considered", 16), 1, 1000),
        _number("value_scale", given.get("value_scale", 1), 0, 1000),
        _number("noise_share", given.get("noise_share", 0.25), 0, 1),
        _number("concentration", given.get("concentration", 10), 0.001, 1000),
    )


def floats(
    name: str, given: ArrayLike, shape: tuple[int, int], what: str, row: str = "game"
) -> NDArray[np.float32]:
    """An evaluator's array as the core takes it, with a column for each `what`."""
    try:
        array = np.asarray(given)
        if array.dtype != np.float32:
            # What overflows becomes infinite, which the core refuses with its place.
            with np.errstate(over="ignore"):
                array = array.astype(np.float32, casting="same_kind")
    except (TypeError, ValueError, RuntimeError) as error:
        cause = shorten(str(error), 200)
        raise InvalidOptions(f"{name} must be an array of real numbers: {cause}") from None
    if array.shape != shape:
        raise InvalidOptions(
            f"{name} must have the shape {shape}, with a row for each {row} and a column for "
            f"each {what}, not {array.shape}"
        )
    return array if array.flags.c_contiguous and array.flags.aligned else array.copy()


def _cell_type(dtype: Any) -> str:
    for known in ("float32", "uint8"):
        with suppress(TypeError, ValueError):
            if np.dtype(known) == dtype:
                return known
    raise InvalidOptions("dtype must be float32 or uint8")


def _number(name: str, value: object, lowest: float, highest: float) -> float:
    number: Any = value
    if isinstance(value, bool) or not isinstance(value, Real) or not lowest <= number <= highest:
        raise InvalidOptions(f"{name} must be a number from {lowest} to {highest}")
    return float(value)
