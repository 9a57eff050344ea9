"""Mixes row groups in a buffer, and widens their packed columns one batch at a time."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from nucleum.engine import native
from nucleum.errors import InvalidOptions
from nucleum.util.spelling import shorten

COLUMNS = (
    *("game", "step", "turn", "seat", "bot", "observation", "mask", "scores_so_far"),
    *("action", "choice", "policy", "has_policy", "value"),
    *("outcome", "returns", "scores", "truncated"),
)
_BY_SEAT = ("scores_so_far", "returns", "scores")
# Taking many batches' rows from one column after another keeps each in the processor's cache.
_TAKEN_AT_ONCE = 8192

Arrays = dict[str, NDArray[Any]]


class Rows(NamedTuple):
    """Rows in little memory: a mask is bits, and a policy has only the legal actions' shares."""

    columns: Arrays
    ragged: Arrays
    """Policies and packed observations, end to end. `columns` has each one's start and length."""

    def where(self, kept: NDArray[np.bool_]) -> "Rows":
        """Those of a row group's rows that `kept` marks."""
        columns = {name: column[kept] for name, column in self.columns.items()}
        return Rows(columns, self.ragged)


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
    observation_size: int

    def needed(self) -> list[str]:
        """The columns to read."""
        more = ["seat"] + ["mask"] * ("policy" in self.columns)
        return [name for name in COLUMNS if name in self.columns or name in more]

    def run(
        self, pieces: Iterable[Rows], size: int, filling: int, random: np.random.Generator | None
    ) -> Iterator[Arrays]:
        """Batches of `size` rows. They are mixed within `filling` rows, of whole batches."""
        for rows in _fillings(pieces, filling):
            count = len(rows.columns["seat"])
            order = np.arange(count) if random is None else random.permutation(count)
            stretch = size * -(-_TAKEN_AT_ONCE // size)
            for chosen in np.split(order, range(stretch, count, stretch)):
                taken = {name: column.take(chosen, 0) for name, column in rows.columns.items()}
                for first in range(0, len(chosen), size):
                    part = {name: each[first : first + size].copy() for name, each in taken.items()}
                    yield self._batch(Rows(part, rows.ragged))

    def with_whole_observations(self, rows: Rows) -> Rows:
        """The same rows, with any observations as a batch has them."""
        if (seen := rows.columns.get("observation")) is None:
            return rows
        ragged = dict(rows.ragged)
        if (packed := ragged.pop("observation", None)) is not None:
            seen = native.unpacked(packed, seen, self.observation_size)
        if seen.dtype != self.dtype == np.float32:
            seen = np.multiply(seen, np.float32(1 / 16), dtype=np.float32)
        elif seen.dtype != self.dtype:
            seen = np.minimum(seen * 16, 255).astype(np.uint8)
        return Rows(rows.columns | {"observation": seen}, ragged)

    def _batch(self, rows: Rows) -> Arrays:
        batch = self.with_whole_observations(rows).columns
        if "mask" in batch:
            bits = np.unpackbits(batch["mask"], 1, self.num_actions, "little")
            batch["mask"] = bits.view(np.bool_)
        if "policy" in batch:
            batch["policy"] = _spread(batch["policy"], rows.ragged["policy"], batch["mask"])
        for name in batch.keys() & _BY_SEAT if self.clockwise else ():
            seats = batch[name].shape[1]
            order = (batch["seat"][:, None] + np.arange(seats)) % seats
            batch[name] = np.take_along_axis(batch[name], order, 1)
        return {name: batch[name] for name in self.columns}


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
    buffer, held = Rows({}, {}), 0
    for columns, ragged in pieces:
        if not buffer.columns:
            for name, each in columns.items():
                buffer.columns[name] = np.empty((room, *each.shape[1:]), each.dtype)
        total, first = len(columns["seat"]), 0
        while count := min(total - first, room - held):
            for name, column in columns.items():
                buffer.columns[name][held : held + count] = column[first : first + count]
            for name, items in ragged.items():
                _add_items(buffer, name, items, held, count)
            held, first = held + count, first + count
            if held == room:
                yield buffer
                held = 0
    if held:
        yield Rows({name: column[:held] for name, column in buffer.columns.items()}, buffer.ragged)


def _add_items(buffer: Rows, name: str, items: NDArray[Any], held: int, count: int) -> None:
    """Copies the items of the `count` rows after the first `held`, and points the rows at them."""
    column, store = buffer.columns[name], buffer.ragged.get(name, np.empty(0, items.dtype))
    spans, end = column[held : held + count], column[held - 1].sum() if held else 0
    items = items[spans[0, 0] : spans[-1].sum()]
    if (needed := end + len(items)) > len(store):
        # Room for a whole filling of such rows, and a quarter more.
        earlier, store = (
            store,
            np.empty(needed * len(column) * 5 // (4 * (held + count)), items.dtype),
        )
        store[:end] = earlier[:end]
    store[end:needed] = items
    spans[:, 0] += end - spans[0, 0]
    buffer.ragged[name] = store
