import json
import re

import pytest

import nucleum
from nucleum import Game


@pytest.fixture
def simulate(run):
    def simulate(*arguments):
        status, out, err = run("simulate", "--json", *arguments)
        assert (status, err) == (0, "")
        report = json.loads(out)
        assert report.pop("speed")["decisions_per_second"] > 0
        return report

    return simulate


def test_the_figures_are_those_of_the_playouts(simulate):
    report = simulate("--players", 3, "--games", 60, "--seed", 1)
    games = Game(3, chance="explicit").playout(60, seed=1)
    assert (report["games"], report["seed"], report["truncated"]) == (60, "1", 0)
    for seat, standing in enumerate(report["seats"]):
        scores = games.scores[:, seat]
        spread = {"mean": scores.mean(), "sd": scores.std(), "min": min(scores), "max": max(scores)}
        assert standing["score"] == pytest.approx(spread)
        assert standing["wins"] == pytest.approx(games.returns[:, seat].sum())
    with_b = games.experiments == 1
    assert report["experiments"]["B"]["games"] == with_b.sum() < 60
    assert report["experiments"]["B"]["win_rate"] == pytest.approx(games.returns[with_b].mean())
    assert report["turns"]["mean"] == pytest.approx(games.turns.mean())
    assert report["decisions"]["max"] == games.decisions.max()


def test_threads_and_batches_do_not_change_the_figures(simulate):
    arguments = ("--players", 3, "--games", 5000, "--seed", 1, "--max-turns", 3)
    report = simulate(*arguments, "--threads", 1)
    assert report == simulate(*arguments, "--threads", 3)
    assert report["truncated"] == round(sum(seat["wins"] for seat in report["seats"])) == 5000


def test_the_text_names_everything(run):
    status, out, err = run("simulate", "--players", 4, "--games", 8, "--max-turns", 9, "--seed", 1)
    assert (status, err) == (0, "")
    for start in ("8 games of 4", "Seat 3", "Experiment D", "turns", "decisions", "Speed"):
        assert f"\n{start}" in f"\n{out}"
    assert "Truncated at 9 turns: 8 (100.0%)" in out


def test_a_seed_from_the_system_is_printed_and_gives_the_run_again(run):
    first = run("simulate", "--games", 3).out
    again = run("simulate", "--games", 3, "--seed", re.search(r"seed (\d+)", first)[1]).out
    assert first.split("Speed")[0] == again.split("Speed")[0]


def test_options_reach_the_games(simulate, tmp_path):
    (box := tmp_path / "box.toml").write_text("tiles.T50.remove = true")
    report = simulate("--games", 4, "--experiments", "D, A", "--beginner", "--components", box)
    assert report["experiments"] == {"D": report["seats"][0], "A": report["seats"][1]}
    assert report["options"]["beginner"] is True
    assert "T50" in json.dumps(report["options"]["components"])


def test_saved_records_are_the_games_that_were_counted(simulate, tmp_path):
    folder = tmp_path / "new" / "records"
    report = simulate("--games", 4, "--seed", 1, "--save", folder)
    games = [nucleum.load(path) for path in sorted(folder.iterdir())]
    assert [g.scores() for g in games] == Game(2, chance="explicit").playout(4, 1).scores.tolist()
    assert len({game.at(0).board.market for game in games}) == 4
    assert report == simulate("--games", 4, "--seed", 1)


def test_earlier_records_are_never_overwritten(simulate, refused, tmp_path):
    simulate("--games", 1, "--seed", 11, "--save", tmp_path)
    simulate("--games", 1, "--seed", 1, "--save", tmp_path)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    error = refused("simulate", "--players", 3, "--seed", 1, "--save", tmp_path)
    assert "already holds records of seed 1" in error
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
    assert len(before) == 2


def test_the_folder_is_checked_before_any_game(refused, tmp_path, monkeypatch):
    monkeypatch.setattr(Game, "_playout_batches", lambda *_: pytest.fail("games were played"))
    (file := tmp_path / "file").touch()
    assert f"{file}: is not a folder" in refused("simulate", "--save", file)
    assert str(file) in refused("simulate", "--save", file / "below")


@pytest.mark.parametrize(
    ("flag", "value", "cause"),
    [
        ("--players", 5, "players must be"),
        ("--games", 0, "games must be"),
        ("--games", "many", "'--games'"),
        ("--seed", -1, "seed must be"),
        ("--threads", 0, "threads must be"),
        ("--max-turns", 0, "max_turns must be"),
        ("--experiments", "A,Z", "no Experiment 'Z'"),
        ("--conversions", "never", "conversions must be"),
        ("--components", "none.toml", "none.toml: cannot be read"),
    ],
)
def test_bad_options_leave_no_folder(refused, tmp_path, flag, value, cause):
    assert cause in refused("simulate", flag, value, "--save", tmp_path / "records")
    assert not any(tmp_path.iterdir())
