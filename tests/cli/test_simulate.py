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


def test_experiment_against_experiment(simulate):
    report = simulate("--players", 3, "--games", 80, "--seed", 1, "--max-turns", 30)
    games, shares, leads = Game(3, chance="explicit", max_turns=30).playout(80, seed=1), [], []
    for played, scores, wins in zip(games.experiments, games.scores, games.returns, strict=True):
        finish = dict(
            zip(played.tolist(), zip(wins.tolist(), scores.tolist(), strict=True), strict=True)
        )
        if 1 in finish and 3 in finish:
            shares.append(0.5 if finish[3] == finish[1] else finish[3] > finish[1])
            leads.append(finish[3][1] - finish[1][1])
    cell = report["matchups"]["D"]["B"]
    assert cell["games"] == len(shares) and 0.5 in shares
    assert cell["ahead"]["mean"] == pytest.approx(sum(shares) / len(shares))
    assert cell["margin"]["mean"] == pytest.approx(sum(leads) / len(leads))
    assert [*report["stand_ins"]] == ["B", "D"]
    assert simulate("--players", 1, "--games", 3)["matchups"] == {}


def test_a_game_is_the_unit_of_an_interval(simulate):
    assert simulate("--games", 1)["bots"]["random"]["score_interval"] is None
    report = simulate("--games", 31, "--seed", 1)
    means = Game(2, chance="explicit").playout(31, seed=1).scores.mean(axis=1)
    # Student's t is 2.04227 for 30 degrees of freedom.
    margin = 2.04227 * means.std(ddof=1) / 31**0.5
    wanted = [means.mean() - margin, means.mean() + margin]
    assert report["bots"]["random"]["score_interval"] == pytest.approx(wanted, abs=1e-3)


def test_threads_and_batches_do_not_change_the_figures(simulate):
    arguments = ("--players", 3, "--games", 5000, "--seed", 1, "--max-turns", 3)
    report = simulate(*arguments, "--threads", 1)
    assert report == simulate(*arguments, "--threads", 3)
    assert report["truncated"] == round(sum(seat["wins"] for seat in report["seats"])) == 5000


def test_the_text_names_everything(run):
    status, out, err = run("simulate", "--players", 4, "--games", 8, "--max-turns", 9, "--seed", 1)
    assert (status, err) == (0, "")
    for start in (
        "8 games of 4",
        "Seat 3",
        "Experiment D*",
        "* Some",
        "turns",
        "decisions",
        "Speed",
    ):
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
    monkeypatch.setattr(Game, "_playout", lambda *_: pytest.fail("games were played"))
    (file := tmp_path / "file").touch()
    assert f"{file}: is not a folder" in refused("simulate", "--save", file)
    assert str(file) in refused("simulate", "--save", file / "below")


@pytest.mark.parametrize(
    ("flag", "value", "cause"),
    [
        ("--players", 5, "players must be"),
        ("--bots", "clever", "no bot 'clever'"),
        ("--bots", "greedy,", "no bot ''"),
        ("--bots", "greedy,mcts:0", "a budget is"),
        ("--bots", "none.py:Bot", "no such file"),
        ("--bots", "greedy,random,random,random,random", "players must be"),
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


@pytest.mark.parametrize("bots", ["greedy", "Greedy, greedy"])
def test_greedy_in_every_seat_plays_the_greedy_playouts(simulate, tmp_path, bots):
    report = simulate("--bots", bots, "--games", 3, "--seed", 1, "--save", tmp_path)
    scores = Game(2, chance="explicit").playout(3, 1, policy="greedy").scores
    assert [nucleum.load(path).scores() for path in sorted(tmp_path.iterdir())] == scores.tolist()
    assert (report["lineup"], [*report["bots"]]) == (["greedy", "greedy"], ["greedy"])
    assert report["bots"]["greedy"]["score"]["mean"] == pytest.approx(scores.mean())


def test_mixed_bots_are_counted_by_bot_on_any_number_of_threads(simulate, run, tmp_path):
    flags = ("--players=3", "--bots=random,mcts:3,random", "--games=6", "--max-turns=9", "--seed=1")
    report = simulate(*flags, "--threads", 3, "--save", tmp_path)
    assert report == simulate(*flags, "--threads", 1)
    games = [nucleum.load(path) for path in sorted(tmp_path.iterdir())]
    assert len({game.at(0).board.market for game in games}) == 6
    search, random = report["bots"]["mcts:3"], report["bots"]["random"]
    assert search == report["seats"][1]
    assert search["wins"] == pytest.approx(sum(game.returns()[1] for game in games))
    assert (random["games"], random["wins"]) == (12, pytest.approx(6 - search["wins"]))
    assert report["decisions"]["max"] == max(len(game.history) for game in games)
    with_a = [g.scores()[p.seat] for g in games for p in g.players if p.experiment == "A"]
    assert report["experiments"]["A"]["score"]["max"] == max(with_a)
    assert re.search(
        r"Bots: random, mcts:3, random\n.*\nBot mcts:3 +6 ", run("simulate", *flags).out, re.S
    )


def test_a_bot_of_your_own_plays_and_its_faults_are_named(run, refused, tmp_path):
    (file := tmp_path / "mine.py").write_text(
        "class Idle:\n"
        "    def choose(self, game):\n"
        "        print('thinking')\n"
        "        return game.legal_actions()[0]\n"
        "class Broken:\n"
        "    def choose(self, game):\n"
        "        return 1 / 0\n"
    )
    flags = ("--players=1", "--games=2", "--max-turns=6", "--json")
    status, out, err = run("simulate", "--bots", f"{file}:Idle", *flags)
    report = json.loads(out)
    assert (status, {*err.split()}, report["speed"]["threads"]) == (0, {"thinking"}, 1)
    assert report["bots"] == {f"{file}:Idle": report["seats"][0]}
    error = refused("simulate", "--bots", f"greedy,{file}:Broken")
    assert "Broken failed: ZeroDivisionError: division by zero (mine.py, line 7)" in error
