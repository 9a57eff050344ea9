"""Folders of version 1 resume in version 2, and lose nothing on the way."""

from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from nucleum import InvalidData
from nucleum.arena import run_selfplay
from nucleum.learning.selfplay import version_1
from tests.arena.test_selfplay import about, rows_in
from tests.released.fixtures import HERE, unpack


@pytest.fixture(params=["0.1.0", "0.2.0"])
def old(request, tmp_path):
    return unpack(HERE / request.param / "runs" / "selfplay", tmp_path)


def shards(folder):
    return {path.name: path.read_bytes() for path in folder.glob("shard-*")}


def test_a_finished_run_is_shown_and_left_as_it_is(old):
    before = shards(old), (old / "_run.json").read_bytes()
    run_selfplay(out=old, resume=True, format_version=2)
    assert (shards(old), (old / "_run.json").read_bytes()) == before


@pytest.mark.parametrize("writes", range(5))
def test_a_kill_at_any_write_loses_nothing(old, writes, monkeypatch):
    originals, before = shards(old), rows_in(old, dtype=np.float32)
    games, write, left = before["game"].max() + 1, version_1.write_atomically, iter(range(writes))

    def write_or_die(path, data):
        if next(left, None) is None:
            raise KeyboardInterrupt
        write(path, data)

    def die(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(version_1, "write_atomically", write_or_die)
        run_selfplay(games=games + 2, out=old, resume=True, progress=die)
    np.testing.assert_equal(rows_in(old, dtype=np.float32), before)
    report = run_selfplay(out=old, resume=True)
    after = rows_in(old, dtype=np.float32)
    kept = after["game"] < games
    for name in before.keys() - {"value"}:
        assert np.array_equal(after[name][kept], before[name]), name
    assert shards(old / "_version-1") == originals
    assert {about(old / name)["version"] for name in shards(old)} == {2}
    assert (report.games, len(pq.read_table(old))) == (games + 2, report.rows)


def test_a_shard_that_does_not_replay_is_left_as_it_is(old):
    path = Path(old, "shard-000000.parquet")
    table = pq.read_table(path).replace_schema_metadata(pq.read_metadata(path).metadata)
    actions = pa.array(table["action"].to_pylist()[::-1], pa.int32())
    pq.write_table(table.set_column(6, "action", actions), path)
    before = shards(old)
    with pytest.raises(InvalidData, match=r"shard-000000\.parquet: cannot be converted"):
        run_selfplay(games=9, out=old, resume=True)
    assert shards(old) == before
