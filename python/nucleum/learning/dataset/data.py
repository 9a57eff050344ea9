"""`SelfplayData`: the folders of `nucleum selfplay`, as shuffled batches of numpy arrays."""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from nucleum.editions.options import Options, flag, make_seed, whole_number
from nucleum.errors import InvalidData, InvalidOptions
from nucleum.learning.dataset.batching import Batching, wanted_columns
from nucleum.util.extras import require
from nucleum.util.files import StrPath
from nucleum.util.spelling import shorten
from nucleum.util.text import counted

MAX_ROWS = 10_000_000


class SelfplayData:
    """The rows of self-play folders or single shards, in any version, with one `spec_id`.

    A game that several of them hold counts once, and `len` counts the rows. `spec_id`, `num_seats`,
    `num_actions`, `observation_size` and `observation_layout` are as in `Game`. Opening reads only
    the footers, and the actions of shards that overlap. A damaged file raises `InvalidData`. It
    needs the extra `data`.
    """

    def __init__(self, paths: StrPath | Iterable[StrPath]) -> None:
        require("data", "reading self-play", "pyarrow")
        from nucleum.learning.dataset.row_groups import open_shards

        game, self._shards = open_shards(_shard_paths(paths))
        self.shards: list[Path] = [shard.path for shard in self._shards]
        """Each holds whole games, so a part of this list is a fair split for validation."""
        self.options: Options = game.options
        """Those of the first shard's games."""
        self.spec_id, self.num_seats = game.spec_id, game.num_seats
        self.num_actions, self.observation_size = game.num_actions, game.observation_size
        self.observation_layout = game.observation_layout

    def __len__(self) -> int:
        return sum(sum(shard.groups) for shard in self._shards)

    def __repr__(self) -> str:
        return f"<{counted(len(self), 'row')} of self-play in {counted(len(self.shards), 'shard')}>"

    def batches(
        self,
        size: int = 256,
        *,
        seed: int | None = None,
        shuffle: bool = True,
        buffer: int = 50_000,
        columns: Sequence[str] | None = None,
        dtype: DTypeLike = np.uint8,
        clockwise: bool = False,
        drop_last: bool = False,
    ) -> Iterator[dict[str, NDArray[Any]]]:
        """One pass over all rows, as dicts of new arrays: docs/appendix/runs.md#columns.

        Args:
            size: The rows of a batch.
            seed: Fixes the order. None takes one from the system.
            shuffle: With False, rows come in the order of play.
            buffer: It takes the files' row groups in a random order, and shuffles about so many
                rows at a time. That bounds its memory, at some 800 bytes a row for two players.
                With a shard of version 1 it holds whole observations.
            columns: The names to read; by default all. Leaving out `policy` saves the most time.
            dtype: Of the observations. With float32 they have their true scale, up to the cap of
                uint8.
            clockwise: The columns by seat start at the row's `seat`, as observations do.
            drop_last: Leave out a short last batch.
        """
        from nucleum.learning.dataset.row_groups import read_groups

        size = whole_number("size", size, 1, MAX_ROWS)
        buffer = whole_number("buffer", buffer, 1, MAX_ROWS)
        random = np.random.default_rng(make_seed(seed))
        cells, drop_last = _cell_type(dtype), flag("drop_last", drop_last)
        batching = Batching(
            wanted_columns(columns),
            cells,
            flag("clockwise", clockwise),
            self.num_actions,
            self.observation_size,
        )
        groups = [(shard, group) for shard in self._shards for group in range(len(shard.groups))]
        if flag("shuffle", shuffle):
            random.shuffle(groups)
        pieces = read_groups(groups, batching.needed())
        # Version 1 holds floats, which packing would cap.
        if any(shard.version == 1 for shard in self._shards):
            pieces = map(batching.with_whole_observations, pieces)
        # Equal fillings, so that the last one is as well mixed as the others.
        rows = max(len(self), 1)
        filling = size * -(-rows // (size * -(-rows // buffer))) if shuffle else size
        batches = batching.run(pieces, size, min(filling, rows), random if shuffle else None)
        return (each for each in batches if not drop_last or len(next(iter(each.values()))) == size)


def _cell_type(dtype: DTypeLike) -> np.dtype[Any]:
    try:
        if np.dtype(dtype) in (np.uint8, np.float32):
            return np.dtype(dtype)
    except (TypeError, ValueError):
        pass
    raise InvalidOptions("dtype must be float32 or uint8")


def _shard_paths(given: Any) -> list[Path]:
    many = isinstance(given, Iterable) and not isinstance(given, str)
    paths = list(given) if many else [given]
    if not paths or not all(isinstance(path, str | os.PathLike) for path in paths):
        raise InvalidOptions(f"name one or more folders or shards, not {shorten(repr(given))}")
    shards = []
    for path in map(Path, paths):
        found = sorted(path.glob("shard-*.parquet")) if path.is_dir() else [path]
        if not found:
            raise InvalidData("holds no shards of `nucleum selfplay`", file=str(path))
        shards += [shard.absolute() for shard in found]
    return list(dict.fromkeys(shards))
