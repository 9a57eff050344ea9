"""`nucleum verify`, and the function behind it."""

import json

import pytest

import nucleum
from nucleum.cli.app import run
from nucleum.oracle import scoring
from nucleum.verify import compare
from tests.verify.boards import custom_map

TINY = ["verify", "--games", "0", "--positions", "6", "--seed", "0"]


def test_it_names_what_was_never_exercised_and_fails_only_if_asked(capsys):
    assert run(TINY) == 0
    output = capsys.readouterr().out
    assert "never exercised" in output
    assert output.endswith("No difference.\n")
    assert run([*TINY, "--require-coverage"]) == 1


def test_the_json_counts_everything_in_the_game(capsys):
    assert run([*TINY, "--json", "--games", "1", "--players", "3", "--max-turns", "5"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["games"], report["positions"], report["difference"]) == ({"3": 1}, 6, None)
    coverage = report["coverage"]
    assert len(coverage["contract"]) == 50
    assert len(coverage["unlock"]) == 32
    assert len(coverage["end_condition"]) == 5
    powers = [coverage[category] for category in ("trigger", "immediate", "modifier", "goal")]
    assert sum(map(len, powers)) == 32 + 3 + 4
    unseen = [[c, name] for c, counts in coverage.items() for name, n in counts.items() if not n]
    assert report["missing"] == unseen


def test_the_json_counts_everything_in_the_expansions(capsys):
    flags = ["--expansion", "australia", "--expansion", "eri", "--patrons", "--auction"]
    assert run([*TINY, "--json", "--players", "3", *flags]) == 0
    coverage = json.loads(capsys.readouterr().out)["coverage"]
    assert len(coverage["contract"]) == 50 - 4 + 11
    assert len(coverage["unlock"]) == 11 * 8 + 16
    assert "".join(coverage["patron"]) == "ABCDGHIJKLMN"
    powers = {name for c in ("trigger", "immediate", "modifier", "goal") for name in coverage[c]}
    assert powers - coverage["unlock"].keys() == {
        *(f"turbine {name}" for name in "134ABCDGHIJKLMN"),
        *(f"ability {name}" for name in "JKM"),
    }
    assert coverage["action"].keys() >= {"boat", "coal_mine", "bid", "move", "enrich", "patron_do"}


def test_the_report_does_not_depend_on_the_jobs():
    one, two = (compare(0, positions=8, seed=5, jobs=jobs).to_dict() for jobs in (1, 2))
    assert one == two


def test_a_difference_exits_with_1_and_can_be_replayed(monkeypatch, tmp_path, capsys):
    path = str(tmp_path / "difference.json")
    with monkeypatch.context() as patch:
        patch.setattr(scoring, "ZERO_MARKER_VP", -2)
        assert run([*TINY, "--save", path]) == 1
        assert f"nucleum verify --replay {path}" in capsys.readouterr().err
        assert run(["verify", "--replay", path]) == 1
        assert "penalty: the core has" in capsys.readouterr().out
    assert run(["verify", "--replay", path]) == 0


def test_any_saved_game_can_be_replayed(tmp_path, capsys):
    game = nucleum.Game(2, seed=1, experiments=("A", "B")).clone(seed=2)
    game.apply("recharge")
    game.save(tmp_path / "game.json")
    assert run(["verify", "--replay", str(tmp_path / "game.json")]) == 0
    assert capsys.readouterr().out == "No difference.\n"


def test_it_plays_with_the_users_components(tmp_path, capsys):
    (tmp_path / "box.toml").write_text(
        "[player_board.rows.1]\nturbine_of_experiment = true\nturbine_coal_discount = 0\n"
    )
    assert run([*TINY, "--json", "--components", str(tmp_path / "box.toml")]) == 0
    assert "turbine 1" not in json.loads(capsys.readouterr().out)["coverage"]["modifier"]


@pytest.mark.parametrize("seed", range(4))
def test_the_engines_agree_on_a_custom_map(seed):
    report = compare(
        1, positions=10, players=[2 + seed % 3], components=custom_map(seed), max_turns=30
    )
    assert report.difference is None
    assert report.positions == 10


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--games", "-1"], "games must be a whole number"),
        (["--jobs", "0"], "jobs must be a whole number"),
        (["--players", "9"], "players must be a whole number"),
        (["--components", "nowhere.toml"], "nowhere.toml"),
        (["--replay", "nowhere.json"], "nowhere.json"),
    ],
)
def test_bad_input_exits_with_2(flags, message, capsys):
    assert run([*TINY, *flags]) == 2
    assert message in capsys.readouterr().err


def test_greedy_takes_every_decision_if_asked(monkeypatch):
    choose, turns = nucleum.bots.GreedyBot.choose, set()
    monkeypatch.setattr(
        nucleum.bots.GreedyBot, "choose", lambda bot, g: turns.add(g.turn) or choose(bot, g)
    )
    short = ["verify", "--games=1", "--positions=0", "--max-turns=5", "--seed=0"]
    assert (run(short), turns) == (0, set())
    assert (run([*short, "--policy=greedy"]), turns) == (0, {0, 1, 2, 3, 4})
    assert run([*short, "--policy=mcts"]) == 2
