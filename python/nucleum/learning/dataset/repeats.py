"""Finds the games that more than one shard holds, as copies and overlapping runs do."""

import hashlib
import math
from collections.abc import Sequence
from typing import NamedTuple

import msgspec
import numpy as np
import pyarrow.parquet as pq

from nucleum.learning.selfplay.plan import SelfplayPlan


class Span(NamedTuple):
    """The numbers that a shard's games lie between."""

    run: bytes
    """What two shards must share in order to hold the same game."""
    first: float
    last: float


def span_of(plan: SelfplayPlan, footer: pq.FileMetaData) -> Span:
    run = msgspec.json.encode([plan.seed, plan.options, [bot.spec for bot in plan.bots]])
    games = [footer.row_group(each).column(0).statistics for each in range(footer.num_row_groups)]
    first = min((each.min if each else 0 for each in games), default=math.inf)
    return Span(run, first, max((each.max if each else math.inf for each in games), default=-1))


def overlapping(spans: Sequence[Span]) -> list[int]:
    """The indices of the spans that overlap another, in order."""
    found: set[int] = set()
    furthest: dict[bytes, int] = {}
    for index in sorted(range(len(spans)), key=spans.__getitem__):
        run, first, last = spans[index]
        other = furthest.setdefault(run, index)
        if other != index and first <= spans[other].last:
            found |= {index, other}
        if last > spans[other].last:
            furthest[run] = index
    return sorted(found)


def find_repeated(
    file: pq.ParquetFile, run: bytes, seen: set[bytes]
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The file's games that were `seen`, and the other rows in each group. Adds its games.

    Games are told apart by their actions: after its weights change, one spec plays other games.
    """
    table = file.read(["game", "step", "action"], use_threads=False)
    rows = np.stack([column.to_numpy() for column in table.columns], axis=1)
    repeated = []
    for game in np.split(rows, np.flatnonzero(np.diff(rows[:, 0])) + 1):
        digest = hashlib.sha256(run + game.tobytes()).digest()
        if digest in seen:
            repeated.append(int(game[0, 0]))
        seen.add(digest)
    sizes = [file.metadata.row_group(group).num_rows for group in range(file.num_row_groups)]
    kept = np.split(~np.isin(rows[:, 0], repeated), np.cumsum(sizes)[:-1])
    return tuple(repeated), tuple(int(each.sum()) for each in kept)
