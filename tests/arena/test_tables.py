"""`nucleum.arena.tables`: runs and records as pyarrow tables."""

import json
from collections import Counter

import pytest

import nucleum
from nucleum.arena import run_arena, run_selfplay, tables
from tests.api.games import played
from tests.released.fixtures import each_release, unpack

pytest.importorskip("pyarrow")

RESOURCES = ("thaler", "workers", "uranium", "achievements", "vp")


def rows(paths, name="seats"):
    return tables(paths, log=name == "log")[name].to_pylist()


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    out = tmp_path_factory.mktemp("tables") / "run 07:30"
    return out, run_arena(["greedy", "weak=random"], 4, seed=1, out=out, records=True)


def test_the_seats_of_a_run_agree_with_its_report_and_records(run):
    out, report = run
    seats = rows(out)
    assert [(row["game"], row["seat"]) for row in seats] == [divmod(n, 2) for n in range(8)]
    for name, bot in report.bots.items():
        own = [row for row in seats if row["bot"] == name]
        assert sum(row["win"] for row in own) == bot.wins
        assert sum(row["score"] for row in own) / 4 == bot.score.mean
    for row in seats:
        game = nucleum.load(out / "records" / f"game-{row['number']:06}.json")
        player = game.players[row["seat"]]
        assert row["technologies"] == list(player.technologies)
        assert (row["railways"], row["experiment"]) == (len(player.railways), player.experiment)
        assert sum(row[name] for name in row if name.startswith("score_")) == row["score"]


def test_the_log_has_every_entry_and_adds_up(run):
    path = run[0] / "records" / "game-000000.json"
    game, log, held = nucleum.load(path), rows(path, "log"), Counter()
    assert [row["text"] for row in log] == [entry.text for entry in game.log()]
    for row in log:
        for change in row["changes"]:
            held[change["seat"], change["resource"]] += change["amount"]
        own = [change for change in row["changes"] if change["seat"] == row["seat"]]
        assert row["thaler"] == sum(each["amount"] for each in own if each["resource"] == "thaler")
    for player in game.players:
        assert all(held[player.seat, name] == getattr(player, name) for name in RESOURCES)


def test_a_path_given_twice_counts_once(run):
    records = run[0] / "records"
    assert len(rows([run[0], f"{run[0]}/records/.."])) == 8
    assert len(rows([records, records / "game-000001.json"])) == 8


def test_a_last_line_without_its_end_is_a_game(tmp_path):
    run_arena(["random"] * 2, 2, seed=1, out=tmp_path, max_turns=4)
    journal = tmp_path / "games.jsonl"
    journal.write_bytes(kept := journal.read_bytes().rstrip())
    assert len(rows(tmp_path)) == 4
    run_arena(games=4, out=tmp_path, resume=True)
    assert journal.read_bytes().startswith(kept + b"\n")
    assert len(rows(tmp_path)) == 8


def test_a_game_under_way_has_no_winner_and_a_baron_its_name(tmp_path):
    played(nucleum.Game(1, seed=1), steps=20).save(tmp_path / "Solo.JSON")
    found = [(row["bot"], row["baron"], row["win"], row["is_over"]) for row in rows(tmp_path)]
    assert found == [(None, False, None, False), ("Baron", True, None, False)]


def test_a_forfeit_has_a_winner_and_no_score(tmp_path):
    (tmp_path / "bad.py").write_text("class Bad:\n    def choose(self, game): return 'no'\n")
    run_arena([f"bad={tmp_path}/bad.py:Bad", "random"], 2, seed=1, out=tmp_path / "run")
    found = {(r["bot"], r["win"], r["score"], r["forfeit"]) for r in rows(tmp_path / "run")}
    assert found == {("bad", 0, None, "illegal"), ("random", 1, None, "illegal")}


def test_self_play_gives_the_scores_of_its_rows(tmp_path):
    run_selfplay(["greedy", "random"], 3, seed=1, out=tmp_path, explore=0.2, max_turns=10)
    (batch,) = nucleum.learning.SelfplayData(tmp_path).batches(10_000, shuffle=False)
    seats = {(row["number"], row["seat"]): row for row in rows(tmp_path)}
    assert len(seats) == 6
    for game, seat, bot, scores in zip(
        *map(batch.get, ("game", "seat", "bot", "scores")), strict=True
    ):
        row = seats[game, seat]
        assert (row["score"], row["bot"]) == (scores[seat], ("greedy", "random")[bot])


@each_release
def test_the_runs_of_a_release(release, tmp_path):
    for name, games in {"arena": 4, "arena-solo": 2, "selfplay": 2}.items():
        seats = rows(unpack(release / "runs" / name, tmp_path))
        assert len(seats) == 2 * games
        assert sum(row["win"] for row in seats) == games


def test_what_cannot_be_read_is_named(tmp_path):
    with pytest.raises(nucleum.InvalidOptions, match="paths must be"):
        tables([])
    with pytest.raises(nucleum.InvalidData, match="nothing: does not exist"):
        tables(tmp_path / "nothing")
    with pytest.raises(nucleum.InvalidData, match="neither a run nor a record"):
        tables(tmp_path)
    run_selfplay(["random"], 1, seed=1, out=tmp_path / "some", keep=0.5, max_turns=2)
    with pytest.raises(nucleum.InvalidData, match="kept only some decisions"):
        tables(tmp_path / "some")
    run_arena(["random"] * 2, 1, seed=1, out=tmp_path / "run", max_turns=2)
    line = json.loads((journal := tmp_path / "run" / "games.jsonl").read_bytes())
    journal.write_text(json.dumps(line | {"actions": line["actions"][:-1]}) + "\n")
    with pytest.raises(nucleum.InvalidData, match="line 1: its actions do not lead"):
        tables(tmp_path / "run", log=False)
