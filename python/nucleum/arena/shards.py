"""The Parquet files of self-play: a row for each decision. docs/arena.md gives the format."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from numpy.typing import NDArray

from nucleum.arena.job import Job
from nucleum.arena.plan import Plan
from nucleum.arena.referee import Played, Referee
from nucleum.arena.results import Forfeit
from nucleum.errors import InvalidData
from nucleum.util.spelling import shorten

# The rows that a worker, or a reader, holds at once.
_GROUP_ROWS = 1024
_PLAN_KEY, _CONTENTS_KEY = b"nucleum", b"nucleum.shard"


class Contents(msgspec.Struct, frozen=True):
    """What one shard holds."""

    first_game: int
    games: int
    rows: int
    truncated: int
    forfeits: list[Forfeit]
    """A forfeited game has no outcome, and so no rows."""


def play_shard(job: Job, numbers: range) -> tuple[Contents, bytes]:
    """Plays these games. The file travels back as bytes, so workers need no shared disk."""
    referee, file = Referee(job), pa.BufferOutputStream()
    rows = _Rows(referee, job.plan)
    count, truncated, forfeits = 0, 0, []
    with pq.ParquetWriter(file, rows.schema, compression="zstd", write_statistics=["game"]) as out:
        for played in map(referee.play, numbers):
            if played.result.forfeit:
                forfeits.append(played.result.forfeit)
                continue
            count += len(played.result.actions)
            truncated += played.result.truncated
            for group in rows.of(played):
                out.write_batch(group)
        contents = Contents(numbers.start, len(numbers), count, truncated, forfeits)
        out.add_key_value_metadata({_CONTENTS_KEY: msgspec.json.encode(contents)})
    return contents, file.getvalue().to_pybytes()


def read_contents(path: Path, plan: Plan) -> Contents:
    """What a shard of this run holds, from its footer."""
    try:
        footer = pq.read_metadata(path).metadata or {}
        theirs = msgspec.json.decode(footer.get(_PLAN_KEY, b"{}"), type=Plan)
        if (theirs.seed, theirs.bots, theirs.spec_id) != (plan.seed, plan.bots, plan.spec_id):
            raise ValueError("it comes from another run")
        return msgspec.json.decode(footer.get(_CONTENTS_KEY, b"{}"), type=Contents)
    except (ValueError, msgspec.DecodeError, OSError, pa.ArrowException) as error:
        cause = f"is no shard of this run ({shorten(str(error), 200)}); move it, and resume"
        raise InvalidData(cause, file=str(path)) from None


class _Rows:
    """Replays finished games, since a row needs the outcome."""

    def __init__(self, referee: Referee, plan: Plan) -> None:
        self._schedule = referee.schedule
        game = self._schedule.start(0)
        self._width, self._actions = game.observe(0).size, game.num_actions
        self._bots = {bot.name: index for index, bot in enumerate(plan.bots)}
        layout = {name: (part.start, part.stop) for name, part in game.observation_layout.items()}
        about = msgspec.to_builtins(plan) | {"observation_layout": layout}
        columns = {
            "game": pa.int32(),
            "step": pa.int32(),
            "seat": pa.int8(),
            "bot": pa.int8(),
            "observation": pa.list_(pa.float32(), self._width),
            "mask": pa.list_(pa.bool_(), self._actions),
            "action": pa.int32(),
            "policy": pa.list_(pa.float32(), self._actions),
            "has_policy": pa.bool_(),
            "outcome": pa.float32(),
            "returns": pa.list_(pa.float32(), game.num_seats),
            "scores": pa.list_(pa.int32(), game.num_seats),
            "truncated": pa.bool_(),
        }
        self.schema = pa.schema(columns, {_PLAN_KEY: msgspec.json.encode(about)})

    def of(self, played: Played) -> Iterator[pa.RecordBatch]:
        result = played.result
        game = self._schedule.start(result.deal)
        returns = np.array(played.game.returns(), np.float32)
        bots = np.array([self._bots.get(seat.bot, -1) for seat in result.seats])
        for first in range(0, len(result.actions), _GROUP_ROWS):
            actions = result.actions[first : first + _GROUP_ROWS]
            count = len(actions)
            seats = np.zeros(count, np.int8)
            observations = np.zeros((count, self._width), np.float32)
            masks = np.zeros((count, self._actions), np.bool_)
            policies = np.zeros((count, self._actions), np.float32)
            for row, action in enumerate(actions):
                seats[row] = seat = game.current_player or 0
                game.observe(seat, out=observations[row])
                game.legal_mask(masks[row])
                if weights := played.policies[first + row]:
                    policies[row, masks[row]] = np.divide(weights, sum(weights))
                game.apply(action)
            columns: dict[str, Any] = {
                "game": np.full(count, result.game),
                "step": np.arange(first, first + count),
                "seat": seats,
                "bot": bots[seats],
                "observation": observations,
                "mask": masks,
                "action": np.array(actions),
                "policy": policies,
                "has_policy": policies.any(axis=1),
                "outcome": returns[seats],
                "returns": np.tile(returns, (count, 1)),
                "scores": np.tile(played.game.scores(), (count, 1)),
                "truncated": np.full(count, result.truncated),
            }
            arrays = [_column(columns[field.name], field.type) for field in self.schema]
            yield pa.record_batch(arrays, schema=self.schema)


def _column(values: NDArray[Any], kind: pa.DataType) -> pa.Array:
    if values.ndim == 1:
        return pa.array(values, kind)
    return pa.FixedSizeListArray.from_arrays(pa.array(values.ravel(), kind.value_type), type=kind)
