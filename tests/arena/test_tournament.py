"""Schedules, reports and bad input."""

import json
import subprocess
import sys
from collections import Counter
from functools import partial
from pathlib import Path
from statistics import fmean

import pytest

import nucleum
from nucleum.arena import run_arena
from nucleum.bots import RandomBot
from tests.arena.runs import games_in, untimed


def bots_of(game):
    return tuple(seat["bot"] for seat in game["seats"])


def test_each_bot_gets_each_seat_and_experiment_of_a_deal():
    run_arena(["a=random", "b=random", "c=random"], 12, seed=1, out="out", max_turns=3)
    games = games_in("out")
    for deal in range(4):
        three = games[3 * deal : 3 * deal + 3]
        assert len({game["seed"] for game in three}) == 1
        for seats in zip(*(game["seats"] for game in three), strict=True):
            assert sorted(seat["bot"] for seat in seats) == ["a", "b", "c"]
            assert len({seat["experiment"] for seat in seats}) == 1
    assert len({game["seed"] for game in games}) == 4
    assert len(set(map(bots_of, games))) == 6
    met = {(n, s["bot"], s["experiment"]) for game in games for n, s in enumerate(game["seats"])}
    assert len(met) == 3 * 3 * 4


def test_a_seed_gives_the_same_games_in_every_release():
    run_arena(["random", "random"], 2, seed=1, out="out", max_turns=1)
    first = games_in("out")[0]
    assert first["seed"] == "10097218525043599790"
    assert [seat["experiment"] for seat in first["seats"]] == ["C", "D"]


def test_more_bots_than_seats_all_meet():
    report = run_arena(["random"] * 5, 20, seed=1, out="out", max_turns=2)
    assert list(report.bots) == ["random", "random#2", "random#3", "random#4", "random#5"]
    assert len(set(map(bots_of, games_in("out")))) == 20 == report.games_per_deal
    assert run_arena(["random"] * 5, 1, max_turns=2).bots["random#5"].win_rate is None


def test_fewer_bots_than_seats_share_them():
    report = run_arena(["a=random", "b=random"], 2, players=3, out="out", max_turns=9)
    assert list(map(bots_of, games_in("out"))) == [("a", "b", "a"), ("b", "a", "b")]
    assert sum(bot.win_rate.mean for bot in report.bots.values()) == pytest.approx(1)


@pytest.mark.parametrize("options", [{"pick": True}, {"auction": True}, {"offer": 3}])
def test_experiments_can_be_picked_in_play(options):
    run_arena(["random", "random"], 1, seed=1, out="out", max_turns=1, **options)
    texts = map(
        nucleum.Game(auction="auction" in options).action_text, games_in("out")[0]["actions"]
    )
    assert any(text.startswith("experiment") for text in texts)


def test_the_report_adds_up_the_games_on_disk(run):
    flags = "--games", 30, "--seed", 2, "--jobs", 1, "--out", "out", "--records", "--json"
    status, out, _ = run("arena", "--bots", "a=random,b=random", "--expansion", "eri", *flags)
    report, games = json.loads(out), games_in("out")
    assert (status, report["games"], report["seed"]) == (0, 30, "2")
    for name, bot in report["bots"].items():
        seats = [seat for game in games for seat in game["seats"] if seat["bot"] == name]
        assert bot["wins"] == sum(seat["win"] for seat in seats)
        assert bot["score"]["mean"] == pytest.approx(fmean(seat["score"] for seat in seats))
        assert bot["moves"] == sum(seat["moves"] for seat in seats)
        played = {name: each["games"] for name, each in bot["experiments"].items()}
        assert played == Counter(seat["experiment"] for seat in seats)
    record, seats = nucleum.load("out/records/game-000029.json"), games[29]["seats"]
    assert record.history == games[29]["actions"]
    assert record.scores() == [seat["score"] for seat in seats]
    assert record.returns() == [seat["win"] for seat in seats]


def test_results_do_not_depend_on_the_jobs():
    one, two = (
        run_arena(["random", "random"], 150, seed=3, jobs=jobs, out=f"out{jobs}", max_turns=20)
        for jobs in (1, 2)
    )
    assert untimed(one.to_dict()) == untimed(two.to_dict())
    assert games_in("out1") == games_in("out2")


def test_the_table(run):
    status, out, _ = run("arena", "--bots", "random", "--bots", "random", "--games", 3, "--jobs", 1)
    assert status == 0
    for text in ("3 games of 2 players on 2 deals", "random#2", "Experiment", "a multiple of 2"):
        assert text in out


def test_a_class_as_a_bot():
    calls = []
    report = run_arena([RandomBot, "random"], 2, max_turns=2, progress=lambda *n: calls.append(n))
    assert report.bots["RandomBot"].moves > 0
    assert calls == [(0, 2), (1, 2), (2, 2)]


@pytest.mark.parametrize("guard", ["__name__ == '__main__'", "True"])
def test_a_script_that_holds_its_own_bot(guard):
    Path("script.py").write_text(
        "from nucleum.arena import run_arena\n"
        "class Mine:\n    def choose(self, game): return game.legal_actions()[0]\n"
        f"if {guard}: print(run_arena([Mine, 'random'], 2, max_turns=2))\n"
    )
    result = subprocess.run([sys.executable, "script.py"], capture_output=True, text=True)
    if guard == "True":
        assert "must start the run under `if __name__" in result.stderr
    else:
        assert "Mine" in result.stdout and "Forfeited: 0" in result.stdout


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ([], "name the bots"),
        (["--bots", "random,"], "there is no bot ''"),
        (["--bots", "random,clever"], "exec:COMMAND"),
        (["--bots", ",".join(["random"] * 17)], "1 to 16 bots"),
        (["--bots", "random,\x1b[2J"], "cannot be printed"),
        (["--bots", "random,exec:"], "needs a command"),
        (["--bots", "random,exec:node 'a"], "No closing quotation"),
        (["--bots", "random,exec:./nothing"], "cannot run ./nothing: No such file"),
        (["--bots", "random,exec:false"], "does not start: exited with status 1"),
        (["--bots", "random,exec:yes {}"], 'must be {"protocol": 1}'),
        (["--bots", "random,own.py:Plane"], "no class Plane there; there are Plain"),
        (["--bots", "random,own.py:Plain:depth=3"], "unexpected keyword argument 'depth'"),
        (["--bots", "random,own.py:Plain:a=1:a=1"], "a is given twice\n"),
        (["--bots", "random,random,random", "--sequential"], "compares 2 bots, not 3"),
        (["--bots", "random,random", "--alpha", 0], "alpha must be"),
        (["--bots", "random,random", "--alpha", "nan"], "alpha must be"),
        (["--bots", "random,random", "--games", 0], "games must be"),
        (["--bots", "random,random", "--players", 5], "players must be"),
        (["--bots", "random,random", "--time-limit", "nan"], "time_limit must be"),
        (["--bots", "random,random", "--jobs", 0], "jobs must be"),
        (["--bots", "random,random", "--cluster", "127.0.0.1:1"], "leave out jobs or cluster"),
        (["--bots", "random,random", "--pick", "--experiments", "A,B"], "either picked or given"),
        (["--bots", "random,random", "--out", "own.py"], "own.py: is not a folder"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_bad_input_is_refused_before_anything_is_written(refused, flags, cause):
    assert cause in refused("arena", "--out", "out", "--jobs", 1, *flags)
    assert not Path("out").exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"bots": "random"}, "must be a list"),
        ({"bots": [RandomBot(1), "random"]}, "not an instance"),
        ({"bots": [partial(RandomBot, 1), "random"]}, "arguments by name"),
        ({"bots": [partial(RandomBot, model=object()), "random"]}, "must be numbers, texts"),
        ({"sequential": False, "alpha": 0.1}, "with an alpha is sequential"),
        ({"chance": "explicit"}, "bots do not make the draws"),
        ({"resume": True}, "resume needs a folder"),
        ({"cluster": ""}, "must be an address"),
    ],
)
def test_bad_arguments(arguments, cause):
    with pytest.raises(nucleum.InvalidOptions, match=cause):
        run_arena(**{"bots": ["random", "random"]} | arguments)


@pytest.mark.parametrize("options", [{}, {"barons": 2, "sly": True, "expansions": ["eri"]}])
def test_each_bot_meets_the_baron_on_the_same_deals(options):
    report = run_arena(["random", "own.py:Plain"], 4, players=1, seed=1, out="out", **options)
    games, barons = games_in("out"), options.get("barons", 1)
    assert [bots_of(game)[0] for game in games] == ["random", "own.py:Plain"] * 2
    assert all(bots_of(game)[1:] == ("Baron",) * barons for game in games)
    assert games[0]["seed"] == games[1]["seed"] != games[2]["seed"]
    baron = report.bots["Baron"]
    assert (report.forfeited, baron.games, baron.wins, baron.moves) == (0, 4, 4, 0)
    assert baron.elo.mean > report.bots["random"].elo.mean
    assert "Baron" in str(report)
