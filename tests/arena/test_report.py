"""Paired margins, Experiment against Experiment, stand-ins, times and arguments."""

import json
import pickle
from functools import partial
from pathlib import Path
from statistics import fmean, stdev

import pytest

from nucleum.arena import run_arena
from nucleum.bots import MctsBot
from nucleum.editions.options import make_options
from nucleum.runs.plan import ARENA, make_plan
from nucleum.runs.stand_ins import stand_ins_of
from tests.arena.runs import games_in
from tests.released.fixtures import HERE, unpack


def scores(game, key="bot"):
    return {seat[key]: seat["score"] for seat in game["seats"]}


def test_the_margin_pairs_the_games_of_whole_deals():
    report = run_arena(["a=greedy", "b=random"], 21, seed=1, out="out", max_turns=20)
    leads = [scores(game)["a"] - scores(game)["b"] for game in games_in("out")]
    deals = [fmean(leads[first : first + 2]) for first in range(0, 20, 2)]
    # Student's t is 2.26216 for 9 degrees of freedom.
    mean, width = fmean(deals), 2.26216 * stdev(deals) / 10**0.5
    own, other = report.pairs["a"]["b"], report.pairs["b"]["a"]
    assert (own.margin.mean, own.margin.high) == pytest.approx((mean, mean + width), abs=1e-3)
    assert (other.margin.mean, other.margin.low) == (-own.margin.mean, -own.margin.high)
    assert (own.games, own.ahead) == (21, report.bots["a"].win_rate)
    assert pickle.loads(pickle.dumps(report)) == report


def test_a_forfeit_takes_its_whole_deal_out_of_the_margin():
    Path("fault").write_text("raise")
    report = run_arena(["f=own:Faulty", "random"], 4, seed=1, max_turns=4)
    pair = report.pairs["f"]["random"]
    assert (report.forfeited, pair.games, pair.margin) == (2, 4, None)


def test_solo_players_are_compared_on_the_same_deals():
    report = run_arena(["greedy", "random"], 6, players=1, seed=1, out="out")
    own = [game["seats"][0]["score"] for game in games_in("out")]
    margin = report.pairs["greedy"]["random"].margin
    assert margin.mean == pytest.approx(fmean(own[::2]) - fmean(own[1::2]))
    assert (report.elo_anchor, report.matchups) == ("Baron", {})


def test_experiment_against_experiment():
    report = run_arena(["random"] * 3, 24, seed=1, out="out")
    played = [scores(game, "experiment") for game in games_in("out")]
    leads = [each["C"] - each["A"] for each in played if {"A", "C"} <= each.keys()]
    cell = report.matchups["C"]["A"]
    assert (cell.games, cell.margin.mean) == (len(leads), pytest.approx(fmean(leads)))
    assert cell.ahead.mean == pytest.approx(fmean((lead > 0) + (lead == 0) / 2 for lead in leads))
    assert report.matchups["A"]["C"].ahead.mean == pytest.approx(1 - cell.ahead.mean)
    assert all(text in str(report) for text in ("Experiment A ", "Experiment B*", "\n* Some"))


def test_one_deal_gives_no_intervals():
    report = run_arena(["random"] * 6, 30, seed=1, max_turns=4)
    assert json.dumps(report.to_dict()).count('"low"') == json.dumps(report.to_dict()).count(
        '"low": null'
    )
    assert "One deal gives no intervals" in str(report)


def test_a_run_of_the_first_release_gets_intervals_by_deal(tmp_path):
    report = run_arena(out=unpack(HERE / "0.1.0/runs/arena", tmp_path), resume=True)
    # Wilson's bound after n wins of n is n / (n + 1.96 ** 2). The four games are two deals.
    assert report.bots["greedy"].win_rate.low == pytest.approx(2 / 5.8415, abs=1e-4)
    assert report.intervals == "deals" and "too narrow" not in str(report)


@pytest.mark.parametrize("command", ["simulate", "arena", "selfplay"])
@pytest.mark.parametrize("players", [1, 2])
def test_every_report_names_the_stand_ins_that_all_players_share(run, command, players):
    flags = [command, "--bots", "random", "--games", 1, "--max-turns", 2, "--players", players]
    flags += ["--experiments", "A,C"]
    flags += [] if command == "simulate" else ["--out", "out", "--resume", "--jobs", 1]
    report = json.loads(run(*flags, "--json").out)
    assert report["stand_ins"] == {} and {"map", "Action tiles"} <= {*report["shared_stand_ins"]}
    assert ("Logic cards" in report["shared_stand_ins"]) == (players == 1)
    assert "All results rest on stand-ins" in run(*flags).out


@pytest.mark.parametrize(("bots", "games"), [(2, 200), (3, 201), (16, 480)])
def test_the_usual_number_of_games_is_two_or_more_whole_deals(bots, games):
    assert make_plan(ARENA, None, {}, bots=["random"] * bots).games == games


def test_stand_ins_are_an_experiments_own_tiles_and_buildings():
    found = stand_ins_of(make_options(2, {"expansions": ["eri"]}), "ABCDGHIJKLMN")
    assert [*found] == [*"BDGHIJKLMN"]
    assert found["B"] == ["SB1", "SB2", "SB3", "SB4", "XB1", "XB2"]
    assert "Special Laboratory III" in found["I"] and "XK2" in found["K"]


def test_a_corrected_tile_is_no_stand_in():
    tile = {"deck": "starting", "halves": ["contract", "develop"], "colors": ["green", "wild"]}
    tiles = {f"SD{number}": tile for number in (1, 2, 3, 4)}
    report = run_arena(["random"] * 4, 1, max_turns=1, components={"tiles": tiles})
    assert [*report.stand_ins] == ["B"]


def test_processor_time_counts_work_and_children_but_not_sleep_or_the_start():
    bots = [f"{how}=own:Costly:how={how}" for how in ("spin", "child", "sleep")]
    report = run_arena([*bots, "mcts:20"], 1, seed=1, max_turns=4)
    used = {name: bot.processor_seconds_per_move * bot.moves for name, bot in report.bots.items()}
    # Each of a process's four counters may be up to a hundredth of a second short.
    assert used["spin"] > 0.07 and used["child"] > 0.07 and used["sleep"] < 0.07
    assert (
        0
        < used["mcts:20"]
        <= report.bots["mcts:20"].seconds_per_move * report.bots["mcts:20"].moves
    )


def test_arguments_reach_the_bot_and_stay_with_the_run(run, refused):
    bots = 'last=own.py:Tuned:place=-1:layers=[8,8]:note="a,b",mcts:simulations=2'
    flags = "--out", "out", "--jobs", 1
    assert run("arena", "--bots", bots, "--games", 1, "--max-turns", 2, *flags).status == 0
    Path("arguments").unlink()
    assert run("arena", "--resume", "--games", 2, *flags).status == 0
    assert Path("arguments").read_text() == "{'layers': [8, 8], 'note': 'a,b'}"
    assert "has bots" in refused("arena", "--resume", "--bots", bots.replace("-1", "0"), *flags)


def test_a_partial_is_a_class_with_arguments():
    run_arena([partial(MctsBot, simulations=2), "random"], 1, out="out", max_turns=1)
    kept = json.loads(Path("out/_run.json").read_text())["bots"][0]
    assert kept["name"] == "MctsBot:simulations=2"
    assert kept["spec"] == "nucleum.bots:MctsBot:simulations=2"
