"""`SelfplayData`."""

import runpy
import shutil
import sys
import tracemalloc
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from nucleum import InvalidData, InvalidOptions
from nucleum.arena import run_selfplay
from nucleum.learning import SelfplayData
from tests.arena.test_selfplay import SMALL, rows_in
from tests.pages import ROOT
from tests.released.fixtures import RELEASES, unpack

NEW = SMALL | {"format_version": 2}


def in_order(rows):
    order = np.lexsort((rows["step"], rows["game"]))
    return {name: column[order] for name, column in rows.items()}


@pytest.mark.parametrize("buffer", [1, 130, 10_000])
def test_a_pass_has_every_row_once_and_whole(buffer, monkeypatch):
    monkeypatch.setattr("nucleum.learning.selfplay.rows.GROUP_BYTES", 1)
    monkeypatch.setattr("nucleum.learning.dataset.batching._TAKEN_AT_ONCE", 70)
    report = run_selfplay(["mcts:2", "random"], 7, out="out", **NEW)
    assert len(SelfplayData("out")) == report.rows
    plain, mixed = rows_in("out"), rows_in("out", shuffle=True, seed=1, buffer=buffer)
    np.testing.assert_equal(in_order(mixed), plain)
    assert (np.diff(mixed["step"]) == 1).mean() < 0.2
    np.testing.assert_equal(rows_in("out", shuffle=True, seed=1, buffer=buffer), mixed)
    assert (rows_in("out", shuffle=True, seed=2, buffer=buffer)["step"] != mixed["step"]).any()


def test_columns_floats_seats_and_sizes():
    run_selfplay(["greedy"], 1, out="out", players=3, **NEW | {"max_turns": 21})
    plain, data = rows_in("out"), SelfplayData("out")
    rows = rows_in("out", columns=["scores", "observation"], dtype=np.float32, clockwise=True)
    assert [*rows] == ["scores", "observation"] and rows["observation"].dtype == np.float32
    assert np.array_equal(rows["observation"] * 16, plain["observation"])
    turned = [np.roll(plain["scores"][0], -seat) for seat in plain["seat"]]
    assert np.array_equal(rows["scores"], turned)
    for drop_last, rest in ((False, [1]), (True, [])):
        batches = data.batches(len(data) - 1, drop_last=drop_last)
        assert [len(batch["step"]) for batch in batches] == [len(data) - 1, *rest]


def test_a_released_folder_reads_as_its_files_say(tmp_path):
    folder = unpack(RELEASES[0] / "runs" / "selfplay", tmp_path)
    rows, table = rows_in(folder, dtype=np.float32), pq.read_table(folder)
    for name in table.column_names:
        assert rows[name].tolist() == table[name].to_pylist(), name
    turn = SelfplayData(folder).observation_layout["turn"].start
    assert np.array_equal(rows["turn"], rows["observation"][:, turn] * 16)


def test_memory_follows_the_buffer_and_not_the_rows():
    run_selfplay(["random"], 100, out="out", **NEW | {"max_turns": 100})
    data = SelfplayData("out")
    tracemalloc.start()
    try:
        rows = sum(len(batch["step"]) for batch in data.batches(20, buffer=200))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert rows > 20_000 and peak < 1500 * data.observation_size


def test_a_game_that_several_shards_hold_counts_once():
    run_selfplay(["mcts:2"], 3, out="short", **NEW)
    run_selfplay(["mcts:2"], 7, out="long", **NEW | {"shard_games": 5})
    shutil.copy("long/shard-000001.parquet", "long/shard-000001 (copy).parquet")
    paths = ["short", "long", "short", "long/../long/shard-000000.parquet"]
    data, whole = SelfplayData(paths), rows_in("long")
    assert (len(data), len(data.shards)) == (len(whole["game"]), 4)
    assert (whole["step"] == 0).sum() == 7
    np.testing.assert_equal(in_order(rows_in(paths, shuffle=True, buffer=100)), whole)


def test_other_games_under_the_same_numbers_all_count():
    rows = 0
    for place in (0, -1):
        bot = f"class Bot:\n    def choose(self, game): return game.legal_actions()[{place}]"
        Path("mine.py").write_text(bot)
        rows += run_selfplay(["mine.py:Bot"], 1, out=f"out{place}", **NEW).rows
    assert len(SelfplayData(["out0", "out-1"])) == rows


def test_a_batch_larger_than_the_data_takes_no_more_memory():
    report = run_selfplay(["random"], 1, out="out", **NEW)
    data = SelfplayData("out")
    tracemalloc.start()
    try:
        (batch,) = data.batches(10_000_000)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert len(batch["game"]) == report.rows and peak < 10_000_000


@pytest.mark.parametrize("out", ["mcts:200", "~/data", "Run\u3000A [1]", "file:x"])
def test_any_folder_resumes_and_reads(out):
    run_selfplay(["random"], 2, out=out, **NEW)
    report = run_selfplay(games=4, out=out, resume=True)
    assert (report.games, len(SelfplayData(out))) == (4, report.rows)


def test_a_run_that_kept_no_row_is_empty():
    run_selfplay(["random"], 1, out="out", keep=1e-9, **SMALL)
    assert (len(SelfplayData("out")), [*SelfplayData("out").batches()]) == (0, [])


def test_files_that_do_not_fit_are_named():
    run_selfplay(["random"], 1, out="out", **NEW)
    run_selfplay(["random"], 1, out="three", players=3, **NEW)
    pq.write_table(pa.table({"game": [1]}), "foreign.parquet")
    Path("empty").mkdir()
    for other, cause in {
        "three": r"three.shard-000000\.parquet: spec_id",
        "foreign.parquet": "its metadata has no plan",
        "empty": "holds no shards",
        "missing": "missing",
        "own.py": "own.py: cannot be read as a shard",
    }.items():
        with pytest.raises(InvalidData, match=cause):
            SelfplayData(["out", other])
    shard = Path("out/shard-000000.parquet")
    column = pq.read_metadata(shard).row_group(0).column(5)
    damaged = bytearray(shard.read_bytes())
    damaged[column.data_page_offset + column.total_compressed_size - 9] ^= 1
    shard.write_bytes(damaged)
    with pytest.raises(InvalidData, match=r"shard-000000\.parquet: cannot be read"):
        rows_in("out")


@pytest.mark.parametrize("packed", [bytes([1, 1, 1]), bytes([255, 1] * 20)])
def test_an_observation_that_fits_no_row_is_refused(packed):
    run_selfplay(["random"], 1, out="out", **NEW)
    table = pq.read_table(shard := "out/shard-000000.parquet")
    wrong = pa.array([packed] * len(table), pa.large_binary())
    pq.write_table(table.set_column(5, "observation", wrong), shard)
    with pytest.raises(InvalidData, match=r"an observation is not one of \d+ cells"):
        rows_in("out")


def test_bad_arguments_are_refused_before_the_first_batch():
    run_selfplay(["random"], 1, out="out", **NEW)
    bad = {"size": 0, "seed": -1, "shuffle": 1, "buffer": 0, "columns": ["obs"], "dtype": int}
    for name, value in bad.items():
        with pytest.raises(InvalidOptions, match=name):
            SelfplayData("out").batches(**{name: value})
    for paths in ([], None, 3):
        with pytest.raises(InvalidOptions, match="one or more folders"):
            SelfplayData(paths)


def test_the_example(monkeypatch, capsys):
    report = run_selfplay(["random"], 3, out="data", **NEW)
    monkeypatch.setattr(sys, "argv", ["", "data"])
    runpy.run_path(str(ROOT / "examples" / "read_selfplay.py"), run_name="__main__")
    assert capsys.readouterr().out.endswith(f"\n{report.rows} rows\n")
