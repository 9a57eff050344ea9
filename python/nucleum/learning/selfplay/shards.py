"""The Parquet files of self-play: a row for each decision, as in docs/appendix/runs.md."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import msgspec
import pyarrow as pa
import pyarrow.parquet as pq

from nucleum.errors import InvalidData
from nucleum.formats.positions import stored_options
from nucleum.learning.selfplay import rows
from nucleum.learning.selfplay.games import SelfplayGames
from nucleum.learning.selfplay.plan import SelfplayPlan, plan_in
from nucleum.runs.game_result import Forfeit
from nucleum.runs.job import Job
from nucleum.runs.plan import TABLES
from nucleum.runs.schedule import Schedule
from nucleum.util.files import convert, parse_json
from nucleum.util.spelling import shorten

PLAN_KEY, CONTENTS_KEY = b"nucleum", b"nucleum.shard"

_SAME_RUN = ("seed", "bots", "spec_id", "explore", "temperature", "temperature_turns", "keep")


class Contents(msgspec.Struct):
    """What one shard holds."""

    first_game: int
    games: int
    rows: int
    truncated: int
    forfeits: list[Forfeit]
    """A forfeited game has no outcome, and so no rows."""


def play_shard(job: Job, numbers: range) -> tuple[Contents, bytes, dict[str, str]]:
    """Plays these games. The file travels back as bytes, so workers need no shared disk.

    The digests are those of the files that the bots read meanwhile.
    """
    plan = job.plan
    assert isinstance(plan, SelfplayPlan)
    contents, source = Contents(numbers.start, len(numbers), 0, 0, []), SelfplayGames(job, plan)

    def games() -> Iterator[dict[str, Any]]:
        for played in map(source.play, numbers):
            if isinstance(played, Forfeit):
                contents.forfeits.append(played)
                continue
            columns = rows.rows_of(played, plan)
            contents.truncated += played.end.truncated
            contents.rows += len(columns["step"])
            yield columns

    return contents, encode_shard(plan, games(), contents), source.referee.files_read


def encode_shard(plan: SelfplayPlan, games: Iterable[dict[str, Any]], contents: Contents) -> bytes:
    """The file for these games' rows. `contents` is read once the games are exhausted."""
    first, file = Schedule(plan).start(0), pa.BufferOutputStream()
    layout = {name: (part.start, part.stop) for name, part in first.observation_layout.items()}
    about = msgspec.to_builtins(plan) | {"observation_layout": layout}
    schema = pa.schema(rows.columns(first), {PLAN_KEY: msgspec.json.encode(about)})
    with pq.ParquetWriter(
        file,
        schema,
        compression=rows.COMPRESSION,
        # No two observations are the same.
        use_dictionary=False,
        write_statistics=["game"],
        write_page_checksum=True,
    ) as out:
        for group in _groups((rows.record_batch(each, schema) for each in games), rows.GROUP_BYTES):
            out.write_table(group)
        out.add_key_value_metadata({CONTENTS_KEY: msgspec.json.encode(contents)})
    return bytes(file.getvalue())


def _groups(pieces: Iterable[pa.RecordBatch], group_bytes: int) -> Iterator[pa.Table]:
    """Joins games, since each row group costs a reader time. Both hold one group at once."""
    held, size = [], 0
    for piece in filter(len, pieces):
        held.append(piece)
        size += piece.get_total_buffer_size()
        if size >= group_bytes:
            yield pa.Table.from_batches(held)
            held, size = [], 0
    if held:
        yield pa.Table.from_batches(held)


def plan_of(footer: pq.FileMetaData) -> SelfplayPlan:
    """The plan that a shard was written with."""
    if PLAN_KEY not in (footer.metadata or {}):
        raise InvalidData("is no shard of `nucleum selfplay`: its metadata has no plan")
    return plan_in(parse_json(footer.metadata[PLAN_KEY].decode()))


def read_contents(path: Path, plan: SelfplayPlan) -> Contents:
    """What a shard of this run holds, from its footer."""
    try:
        # pyarrow would take a relative path with a colon for a URI, and would expand a tilde.
        footer = pq.read_metadata(path.absolute())
        theirs = plan_of(footer)
        both = (theirs.digests.keys() & plan.digests.keys()) - {TABLES}
        if (
            any(getattr(theirs, name) != getattr(plan, name) for name in _SAME_RUN)
            or any(theirs.digests[name] != plan.digests[name] for name in both)
            or stored_options(theirs.options) != stored_options(plan.options)
        ):
            raise ValueError("it comes from another run")
        return convert(parse_json(footer.metadata.get(CONTENTS_KEY, b"{}").decode()), Contents)
    except (ValueError, OSError, pa.ArrowException) as error:
        cause = f"is no shard of this run ({shorten(str(error), 200)}); move it, and resume"
        raise InvalidData(cause, file=str(path)) from None
