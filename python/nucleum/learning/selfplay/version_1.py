"""Version 1 of the shards, whose wide columns are lists: its columns, and its migration."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from nucleum.engine.game import Game
from nucleum.errors import InvalidData
from nucleum.learning.selfplay import rows
from nucleum.learning.selfplay.games import Recorded
from nucleum.learning.selfplay.plan import SelfplayPlan
from nucleum.learning.selfplay.shards import encode_shard, plan_of, read_contents
from nucleum.runs.schedule import Schedule
from nucleum.util.files import write_atomically
from nucleum.util.spelling import shorten

# Parquet readers pass over names that begin with an underscore.
ORIGINALS = "_version-1"
# A row takes over 10 kB of memory.
_ROWS_AT_ONCE = 1024


def columns(game: Game) -> dict[str, pa.DataType]:
    """The columns for games like this one."""
    newer = ("turn", "scores_so_far", "choice", "value")
    kinds = {name: kind for name, kind in rows.columns(game).items() if name not in newer}
    kinds["observation"] = pa.list_(pa.float32(), game.observation_size)
    kinds["mask"] = pa.list_(pa.bool_(), game.num_actions)
    kinds["policy"] = pa.list_(pa.float32(), game.num_actions)
    return kinds


def migrate(folder: Path, plan: SelfplayPlan) -> None:
    """Rewrites each shard of version 1 in the plan's version, and keeps its original.

    Each step replaces one file whole, so after a kill the folder reads and resumes as it is.
    """
    for path in sorted(folder.absolute().glob("shard-*.parquet")):
        if plan_of(pq.read_metadata(path)).version > 1:
            continue
        contents = read_contents(path, plan)
        try:
            with pq.ParquetFile(path, page_checksum_verification=True) as file:
                data = encode_shard(plan, _converted(file, plan), contents)
        except (ValueError, OSError, pa.ArrowException) as error:
            cause = f"cannot be converted ({shorten(str(error), 200)}); move it, and resume"
            raise InvalidData(cause, file=str(path)) from None
        (folder / ORIGINALS).mkdir(exist_ok=True)
        write_atomically(folder / ORIGINALS / path.name, path.read_bytes())
        write_atomically(path, data)


def _converted(file: pq.ParquetFile, plan: SelfplayPlan) -> Iterator[dict[str, Any]]:
    """Each game's rows. Version 1 has every action, so replaying gives all but the policies."""
    games: defaultdict[int, list[tuple[int, Any, list[int]]]] = defaultdict(list)
    names = ["game", "action", "scores", "has_policy", "mask", "policy"]
    for batch in file.iter_batches(_ROWS_AT_ONCE, columns=names, use_threads=False):
        masks, policies = (
            batch[name].flatten().to_numpy(zero_copy_only=False).reshape(len(batch), -1)
            for name in names[4:]
        )
        narrow = (batch[name].to_pylist() for name in names[:4])
        for number, action, scores, has, mask, policy in zip(*narrow, masks, policies, strict=True):
            games[number].append((action, policy[mask & has], scores))
    schedule = Schedule(plan)
    for number, decisions in games.items():
        actions, shares, final = map(list, zip(*decisions, strict=True))
        end = schedule.replay(number, actions)
        if not end.is_over or end.scores() != final[0]:
            raise ValueError(f"game {number} does not replay to its scores")
        start, bots = schedule.start(number), schedule.seating(number).bots
        recorded = Recorded(number, start, end, bots, actions, [None] * len(actions))
        yield rows.rows_of(recorded, plan) | {
            "policy": pa.array(shares, pa.list_(pa.float32())),
            "has_policy": np.array([len(each) > 0 for each in shares]),
        }
