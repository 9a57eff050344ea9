"""Self-play's shards."""

import json
import shutil
from pathlib import Path

import numpy as np
import pyarrow.parquet as pq
import pytest

import nucleum
from nucleum.arena import run_arena, run_selfplay
from nucleum.learning import SelfplayData
from nucleum.runs.plan import Plan
from nucleum.runs.schedule import Schedule
from nucleum.util import extras
from nucleum.util.files import convert

SMALL = {"seed": 1, "max_turns": 6, "shard_games": 2}


def rows_in(out, **how):
    batches = list(SelfplayData(out).batches(50, **{"shuffle": False} | how))
    return {name: np.concatenate([batch[name] for batch in batches]) for name in batches[0]}


def about(shard, key=b"nucleum"):
    return json.loads(pq.read_metadata(shard).metadata[key])


@pytest.mark.parametrize("options", [{"players": 3, "expansions": ["eri"]}, {"players": 1}])
def test_the_rows_are_the_decisions_of_real_games(options):
    flags = {"seed": 1, "shard_games": 2}
    report = run_selfplay(["greedy"], 2, out="out", **flags, **options)
    rows, plan = rows_in("out"), about("out/shard-000000.parquet")
    assert np.isnan(rows["value"]).all() and np.array_equal(rows["choice"], rows["action"])
    assert len(rows["game"]) == report.rows and not rows["policy"].any()
    for number in range(2):
        game = Schedule(convert(plan, Plan)).start(number)
        ours = np.flatnonzero(rows["game"] == number)
        for step, row in enumerate(ours):
            assert (rows["step"][row], rows["seat"][row]) == (step, game.current_player)
            seen = game.observe(game.current_player, dtype=np.uint8)
            assert np.array_equal(rows["observation"][row], seen)
            assert rows["turn"][row] == game.turn
            assert rows["scores_so_far"][row].tolist() == game.scores()
            assert np.array_equal(rows["mask"][row], game.legal_mask())
            game.apply(rows["action"][row])
        assert game.is_over and not rows["truncated"][ours].any()
        assert (rows["scores"][ours] == game.scores()).all()
        assert np.allclose(rows["returns"][ours], game.returns())
        assert np.allclose(rows["outcome"][ours], np.array(game.returns())[rows["seat"][ours]])
    assert (plan["format"], plan["version"]) == ("nucleum-selfplay", 2)
    assert (plan["nucleum"], plan["spec_id"]) == (nucleum.__version__, game.spec_id)
    assert plan["options"] == game.options.to_dict()
    assert list(plan["observation_layout"]) == list(game.observation_layout)


def test_policies_and_values_of_searching_bots():
    bots = ["mcts:8", "own.py:Searcher", "random"]
    run_selfplay(bots, 1, players=3, out="out", **SMALL)
    rows = rows_in("out")
    assert np.array_equal(rows["has_policy"], rows["bot"] < 2) and set(rows["bot"]) == {0, 1, 2}
    assert np.allclose(rows["policy"].sum(axis=1), rows["has_policy"])
    assert not rows["policy"][~rows["mask"]].any()
    first = rows["policy"][rows["bot"] == 1][0]
    assert list(first[first > 0]) == [0.75, 0.25]
    assert np.array_equal(np.isfinite(rows["value"]), rows["bot"] < 2)
    assert np.array_equal(*(rows[name][rows["bot"] == 1] for name in ("value", "turn")))


def test_a_forfeited_game_has_no_rows():
    Path("fault").write_text("raise")
    report = run_selfplay(["own.py:Faulty", "random"], 2, out="out", **SMALL | {"shard_games": 1})
    assert (report.games, report.forfeited, report.truncated) == (2, 1, 1)
    assert "ZeroDivisionError" in str(report)
    assert set(rows_in("out")["game"]) == {1}
    assert about("out/shard-000000.parquet", b"nucleum.shard")["forfeits"][0]["game"] == 0


def test_resuming_extending_and_more_jobs_give_the_same_rows(run):
    flags = SMALL | {"explore": 0.3, "keep": 0.5}
    whole = run_selfplay(["random"], 7, out="whole", jobs=2, **flags)
    run_selfplay(["random"], 5, out="out", **flags)
    Path("out/shard-000001.parquet").rename("out/.0123456789abcdef.tmp")
    kept = Path("out/shard-000000.parquet").stat().st_ino
    status, out, _ = run(
        "selfplay", "--out", "out", "--resume", "--games", 7, "--jobs", 1, "--json"
    )
    assert (status, json.loads(out)) == (0, whole.to_dict())
    np.testing.assert_equal(rows_in("out"), rows_in("whole"))
    assert Path("out/shard-000000.parquet").stat().st_ino == kept
    assert not list(Path("out").glob(".*.tmp"))


def test_folders_that_do_not_fit(refused):
    run_selfplay(["random"], 4, out="out", **SMALL)
    run_selfplay(["random"], 2, out="other", **SMALL | {"seed": 2})
    run_arena(["random", "random"], 1, out="arena", max_turns=1)
    resume = "selfplay", "--resume", "--out"
    assert 'must be "nucleum-selfplay"' in refused(*resume, "arena")
    assert "has shard_games 2, not 3" in refused(*resume, "out", "--shard-games", 3)
    assert "has keep 1.0, not 0.5" in refused(*resume, "out", "--keep", 0.5)
    assert "must be 2 or left out" in refused(*resume, "out", "--format-version", 1)
    shard = Path("out/shard-000001.parquet")
    shutil.copy("out/shard-000000.parquet", shard)
    assert "other games than its name says" in refused(*resume, "out")
    shutil.copy("other/shard-000000.parquet", shard)
    assert "another run" in refused(*resume, "out")
    shard.write_bytes(b"PAR1")
    assert "shard-000001.parquet: is no shard" in refused(*resume, "out")


def test_without_the_extra(refused, monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda name: None)
    assert '".[data]"' in refused("selfplay", "--bots", "random", "--out", "out")
