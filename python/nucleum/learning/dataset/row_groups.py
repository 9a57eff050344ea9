"""Reads the row groups of shards, and brings those of version 1 up to date."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from numpy.typing import NDArray

from nucleum.engine import native
from nucleum.engine.game import Game
from nucleum.errors import InvalidData, naming_file
from nucleum.learning.dataset.batching import Arrays, Rows
from nucleum.learning.dataset.repeats import find_repeated, overlapping, span_of
from nucleum.learning.selfplay import version_1
from nucleum.learning.selfplay.rows import columns as newest_columns
from nucleum.learning.selfplay.shards import plan_of
from nucleum.runs.schedule import Schedule
from nucleum.util.spelling import shorten


class Shard(NamedTuple):
    path: Path
    version: int
    groups: tuple[int, ...]
    """The rows in each row group, without those of repeated games."""
    repeated: tuple[int, ...] = ()
    """Its games that an earlier shard holds too."""


def open_shards(paths: Sequence[Path]) -> tuple[Game, list[Shard]]:
    """A game like theirs, and the checked shards, but for those that only repeat others."""
    game, shards, spans = None, [], []
    for path in paths:
        with _reading(path):
            footer = pq.read_metadata(path)
            plan = plan_of(footer)
            game = game or Schedule(plan).start(0)
            if plan.spec_id != game.spec_id:
                cause = f"is {plan.spec_id}, but the first shard's options give {game.spec_id}"
                raise InvalidData(cause, "spec_id")
            kinds = version_1.columns(game) if plan.version == 1 else newest_columns(game)
            if footer.schema.to_arrow_schema() != pa.schema(kinds):
                raise InvalidData(f"has other columns than a shard of version {plan.version}")
        groups = (footer.row_group(group).num_rows for group in range(footer.num_row_groups))
        shards.append(Shard(path, plan.version, tuple(groups)))
        spans.append(span_of(plan, footer))
    assert game is not None
    seen: set[bytes] = set()
    for index in overlapping(spans):
        with _reading(shards[index].path), _open(shards[index].path) as file:
            repeated, rows = find_repeated(file, spans[index].run, seen)
        shards[index] = shards[index]._replace(groups=rows, repeated=repeated)
    return game, [shard for shard in shards if any(shard.groups) or not shard.repeated]


def read_groups(groups: Iterable[tuple[Shard, int]], names: list[str]) -> Iterator[Rows]:
    """These columns of each row group. Observations of version 1 stay dense."""
    for shard, group in groups:
        # An extended run replaces its short last shard, so no footer outlasts its open file.
        with _reading(shard.path), _open(shard.path) as file:
            read = _read_version_1 if shard.version == 1 else _read
            rows = read(file, group, names)
            if shard.repeated:
                games = _numpy(file.read_row_group(group, ["game"], use_threads=False)["game"])
                rows = rows.where(~np.isin(games, shard.repeated))
        yield rows


def _read(file: pq.ParquetFile, group: int, names: list[str]) -> Rows:
    table, rows = file.read_row_group(group, names, use_threads=False), Rows({}, {})
    for name in names:
        if name in ("observation", "policy"):
            rows.columns[name], rows.ragged[name] = _ragged(_whole(table[name]))
        else:
            rows.columns[name] = _numpy(table[name])
    return rows


def _ragged(array: pa.Array) -> tuple[NDArray[np.int64], NDArray[Any]]:
    """The start and length of each list or string of bytes, and all their items."""
    if pa.types.is_list(array.type):
        return _spans(np.diff(array.offsets.to_numpy())), array.flatten().to_numpy()
    _, ends, items = array.buffers()
    offsets = np.frombuffer(ends, np.int64)[array.offset :][: len(array) + 1]
    return _spans(np.diff(offsets)), np.frombuffer(items, np.uint8)[offsets[0] :]


def _read_version_1(file: pq.ParquetFile, group: int, names: list[str]) -> Rows:
    stored = {*file.schema_arrow.names} & {*names, "game", "step", "action", "has_policy"}
    table = file.read_row_group(group, [*stored], use_threads=False)
    columns, ragged = {name: _numpy(table[name]) for name in stored}, {}
    columns |= {"choice": columns["action"], "value": np.full(len(table), np.nan, np.float32)}
    if "policy" in names:
        cells = columns["mask"] & columns["has_policy"][:, None]
        ragged["policy"], columns["policy"] = columns["policy"][cells], _spans(cells.sum(axis=1))
    if "mask" in names:
        columns["mask"] = np.packbits(columns["mask"], 1, "little")
    if "turn" in names or "scores_so_far" in names:
        columns |= _replayed(file, columns["game"], columns["step"])
    return Rows({name: columns[name] for name in names}, ragged)


def _replayed(file: pq.ParquetFile, games: NDArray[Any], steps: NDArray[Any]) -> Arrays:
    """The columns that version 1 lacks. Its games replay, since it has every action."""
    schedule, found = Schedule(plan_of(file.metadata)), []
    for number in np.unique(games).tolist():
        groups = [g for g in range(file.num_row_groups) if _holds(file.metadata, g, number)]
        table = file.read_row_groups(groups, ["game", "action"], use_threads=False)
        actions = _numpy(table["action"])[_numpy(table["game"]) == number].tolist()
        wanted = steps[games == number].tolist()
        found.append(native.decisions(schedule.start(number), actions, wanted)[1:3])
    turns, scores = map(np.concatenate, zip(*found, strict=True))
    return {"turn": turns, "scores_so_far": scores}


def _holds(footer: pq.FileMetaData, group: int, game: int) -> bool:
    games = footer.row_group(group).column(0).statistics
    return games is None or bool(games.min <= game <= games.max)


def _spans(lengths: NDArray[Any]) -> NDArray[np.int64]:
    return np.stack([lengths.cumsum() - lengths, lengths], axis=1, dtype=np.int64)


def _whole(column: pa.ChunkedArray) -> pa.Array:
    # Combining would copy even a single chunk.
    return column.chunk(0) if column.num_chunks == 1 else column.combine_chunks()


def _numpy(column: pa.ChunkedArray) -> NDArray[Any]:
    array = _whole(column)
    if pa.types.is_fixed_size_binary(array.type):
        width = array.type.byte_width
        cells = np.frombuffer(
            array.buffers()[1], np.uint8, len(array) * width, array.offset * width
        )
    elif pa.types.is_fixed_size_list(array.type):
        width, cells = array.type.list_size, array.flatten().to_numpy(zero_copy_only=False)
    else:
        return np.asarray(array.to_numpy(zero_copy_only=False))
    return cells.reshape(-1, width)


def _open(path: Path) -> pq.ParquetFile:
    return pq.ParquetFile(path, pre_buffer=False, page_checksum_verification=True)


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    with naming_file(path):
        try:
            yield
        except InvalidData:
            raise
        except (ValueError, OSError, pa.ArrowException) as error:
            raise InvalidData(f"cannot be read as a shard: {shorten(str(error), 200)}") from None
