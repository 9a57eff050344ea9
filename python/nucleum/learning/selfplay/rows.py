"""The rows of the self-play shards. docs/appendix/runs.md gives the format."""

import random
from collections.abc import Mapping
from itertools import chain
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from nucleum.engine import native
from nucleum.engine.game import Game
from nucleum.learning.selfplay.games import Recorded
from nucleum.learning.selfplay.plan import SelfplayPlan
from nucleum.util.files import MIB

# The rows are small already, and lz4 is faster to read than zstd.
COMPRESSION, GROUP_BYTES = "lz4", 8 * MIB


def columns(game: Game) -> dict[str, pa.DataType]:
    """The columns for games like this one.

    Parquet spends time on each item of a list, so the two wide columns are strings of bytes.
    """
    return {
        "game": pa.int32(),
        "step": pa.int32(),
        "turn": pa.int32(),
        "seat": pa.int8(),
        "bot": pa.int8(),
        "observation": pa.large_binary(),
        "mask": pa.binary(-(-game.num_actions // 8)),
        "scores_so_far": pa.list_(pa.int32(), game.num_seats),
        "action": pa.int32(),
        "choice": pa.int32(),
        "policy": pa.list_(pa.float32()),
        "has_policy": pa.bool_(),
        "value": pa.float32(),
        "outcome": pa.float32(),
        "returns": pa.list_(pa.float32(), game.num_seats),
        "scores": pa.list_(pa.int32(), game.num_seats),
        "truncated": pa.bool_(),
    }


def rows_of(recorded: Recorded, plan: SelfplayPlan) -> dict[str, Any]:
    """The game's decisions that the plan keeps, by column."""
    actions = recorded.end.history
    steps = list(range(len(actions)))
    if plan.keep < 1:
        luck = random.Random(f"keep {plan.seed} {recorded.number}").random
        steps = [step for step in steps if luck() < plan.keep]
    seats, turns, scores, packed, offsets, masks = native.decisions(recorded.start, actions, steps)
    buffers = [None, pa.py_buffer(offsets), pa.py_buffer(packed)]
    kept = np.array(steps, np.int32)
    found = [(row, each) for row, step in enumerate(steps) if (each := recorded.found[step])]
    values, lengths = np.full(len(steps), np.nan, np.float32), np.zeros(len(steps), np.int32)
    for row, (weights, value) in found:
        lengths[row], values[row] = len(weights or ()), np.nan if value is None else value
    policy = pa.ListArray.from_arrays(
        np.append(0, lengths.cumsum()).astype(np.int32),
        _shares([each.actions for _, each in found if each.actions]),
    )
    end, count = recorded.end, len(steps)
    returns = np.array(end.returns(), np.float32)
    return {
        "game": np.full(count, recorded.number, np.int32),
        "step": kept,
        "seat": seats,
        "bot": np.array(recorded.bots, np.int8)[seats],
        "turn": turns,
        "observation": pa.Array.from_buffers(pa.large_binary(), len(steps), buffers),
        "mask": masks,
        "scores_so_far": scores,
        "action": np.array(actions, np.int32)[kept],
        "choice": np.array(recorded.choices, np.int32)[kept],
        "policy": policy,
        "has_policy": lengths > 0,
        "value": values,
        "outcome": returns[seats],
        "returns": np.full((count, end.num_seats), returns),
        "scores": np.full((count, end.num_seats), end.scores(), np.int32),
        "truncated": np.full(count, end.truncated),
    }


def record_batch(rows: Mapping[str, Any], schema: pa.Schema) -> pa.RecordBatch:
    """Arrays by column, as Arrow holds them."""
    return pa.record_batch([_array(rows[each.name], each.type) for each in schema], schema=schema)


def _array(values: Any, kind: pa.DataType) -> pa.Array:
    if isinstance(values, pa.Array):
        return values
    if pa.types.is_fixed_size_binary(kind):
        return pa.Array.from_buffers(kind, len(values), [None, pa.py_buffer(values.ravel())])
    if values.ndim == 1:
        return pa.array(values, kind)
    return pa.FixedSizeListArray.from_arrays(pa.array(values.ravel(), kind.value_type), type=kind)


def _shares(policies: list[list[float]]) -> NDArray[np.float32]:
    """All weights end to end, each as a share of its policy's sum."""
    totals = np.repeat([*map(sum, policies)], np.fromiter(map(len, policies), int))
    weights: NDArray[np.float64] = np.fromiter(chain.from_iterable(policies), np.float64)
    weights /= totals
    return weights.astype(np.float32)
