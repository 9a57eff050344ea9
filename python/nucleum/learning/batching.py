"""Mixes row groups in a buffer, and widens their packed columns one batch at a time."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from nucleum.errors import InvalidOptions
from nucleum.util.spelling import shorten

COLUMNS = (
    *("game", "step", "turn", "seat", "bot", "observation", "mask", "scores_so_far"),
    *("action", "choice", "policy", "has_policy", "value"),
    *("outcome", "returns", "scores", "truncated"),
)
_BY_SEAT = ("scores_so_far", "returns", "scores")

Arrays = dict[str, NDArray[Any]]


class Rows(NamedTuple):
    """Rows in little memory: a mask is bits, and a policy is its start and length in `shares`."""

    columns: Arrays
    shares: NDArray[np.float32]
    """The shares of the legal actions of all rows with a policy, end to end."""


def wanted_columns(given: object) -> tuple[str, ...]:
    """The checked names; for None, all."""
    if given is None:
        return COLUMNS
    names = tuple(given) if isinstance(given, list | tuple) else ()
    if not names or not all(isinstance(name, str) and name in COLUMNS for name in names):
        shown = shorten(repr(given))
        raise InvalidOptions(f"columns must be a list from {', '.join(COLUMNS)}; not {shown}")
    return names


class Batching(NamedTuple):
    """What the batches are to hold."""

    columns: tuple[str, ...]
    dtype: np.dtype[Any]
    clockwise: bool
    num_actions: int

    def needed(self) -> list[str]:
        """The columns to read."""
        more = ["seat"] + ["mask"] * ("policy" in self.columns)
        return [name for name in COLUMNS if name in self.columns or name in more]

    def run(
        self, pieces: Iterable[Rows], size: int, filling: int, random: np.random.Generator | None
    ) -> Iterator[Arrays]:
        """Batches of `size` rows. They are mixed within `filling` rows, a multiple of `size`."""
        for rows in _fillings(pieces, filling):
            count = len(rows.columns["seat"])
            order = np.arange(count) if random is None else random.permutation(count)
            for first in range(0, count, size):
                yield self._batch(rows, order[first : first + size])

    def _batch(self, rows: Rows, chosen: NDArray[Any]) -> Arrays:
        batch = {name: column.take(chosen, 0) for name, column in rows.columns.items()}
        if "observation" in batch and batch["observation"].dtype != self.dtype:
            batch["observation"] = as_floats(batch["observation"])
        if "mask" in batch:
            bits = np.unpackbits(batch["mask"], 1, self.num_actions, "little")
            batch["mask"] = bits.view(np.bool_)
        if "policy" in batch:
            batch["policy"] = _spread(batch["policy"], rows.shares, batch["mask"])
        for name in batch.keys() & _BY_SEAT if self.clockwise else ():
            seats = batch[name].shape[1]
            order = (batch["seat"][:, None] + np.arange(seats)) % seats
            batch[name] = np.take_along_axis(batch[name], order, 1)
        return {name: batch[name] for name in self.columns}


def as_floats(observations: NDArray[np.uint8]) -> NDArray[np.float32]:
    """Observations in bytes, at their true scale."""
    return np.multiply(observations, np.float32(1 / 16), dtype=np.float32)


def _spread(spans: NDArray[Any], shares: NDArray[Any], masks: NDArray[Any]) -> NDArray[np.float32]:
    """Each row's shares at the ids of its legal actions."""
    policies, (starts, lengths) = np.zeros(masks.shape, np.float32), spans.T
    if total := lengths.sum():
        sources = np.repeat(starts - (lengths.cumsum() - lengths), lengths) + np.arange(total)
        cells = np.flatnonzero(masks)
        policies.ravel()[cells[lengths[cells // masks.shape[1]] > 0]] = shares[sources]
    return policies


def _fillings(pieces: Iterable[Rows], room: int) -> Iterator[Rows]:
    """The same rows, `room` at a time. Each filling overwrites the one before."""
    buffer: Arrays = {}
    held, shares, shares_held = 0, [], 0
    for piece in pieces:
        columns = piece.columns
        buffer = buffer or {
            name: np.empty((room, *each.shape[1:]), each.dtype) for name, each in columns.items()
        }
        while count := min(len(columns["seat"]), room - held):
            for name, column in columns.items():
                buffer[name][held : held + count] = column[:count]
            if "policy" in buffer:
                spans = buffer["policy"][held : held + count]
                shares.append(piece.shares[spans[0, 0] : spans[-1].sum()])
                spans[:, 0] += shares_held - spans[0, 0]
                shares_held += len(shares[-1])
            columns = {name: column[count:] for name, column in columns.items()}
            held += count
            if held == room:
                yield Rows(buffer, np.concatenate(shares or [piece.shares]))
                held, shares, shares_held = 0, [], 0
    if held:
        rest = {name: column[:held] for name, column in buffer.items()}
        yield Rows(rest, np.concatenate(shares or [piece.shares]))
