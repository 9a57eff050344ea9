"""The test that stops a match."""

import json
import random

import pytest

from nucleum.arena import run_arena
from nucleum.stats.sequential import SequentialTest
from tests.arena.runs import games_in, untimed


def verdict(leads, alpha=0.05):
    test = SequentialTest("ab", alpha)
    for lead in leads:
        test.add_lead(lead)
        if test.stronger:
            break
    return test.verdict()


@pytest.mark.parametrize(
    ("leads", "weights"), [((1, -1), (1, 1)), ((1, 0, -1), (1, 2, 1)), ((1, -0.25), (1, 4))]
)
def test_equal_bots_are_seldom_told_apart_however_often_it_looks(leads, weights):
    luck = random.Random(1)
    named = [verdict(luck.choices(leads, weights, k=200), 0.2).stronger for _ in range(150)]
    assert 0 < 150 - named.count(None) <= 0.2 * 150


def test_the_stronger_bot_is_found():
    # The second bot wins 60% of the games.
    luck = random.Random(1)
    found = [verdict(luck.choices((1, 0, -1), (16, 48, 36), k=2000)) for _ in range(50)]
    assert {each.stronger for each in found} == {"b"}
    assert all(each.p_value <= 0.05 for each in found)


def test_a_sweep_is_never_believed_sooner_than_coin_tosses_allow():
    # Equal bots give a sweep of n deals, for one or the other, at most 2 times in 2**n.
    assert 2 / 2 ** verdict([1] * 50).deals <= 0.05
    assert verdict([0] * 50).stronger is None


def test_a_match_stops_at_the_same_game_on_any_jobs_and_stays_stopped(run, refused):
    report = run_arena(["random", "greedy"], seed=1, sequential=True, out="one")
    assert (report.sequential.stronger, report.games) == ("greedy", 2 * report.sequential.deals)
    assert len(games_in("one")) == report.games < 30
    assert "Sequential test: greedy is stronger" in str(report)
    flags = "--bots", "random,greedy", "--seed", 1, "--sequential", "--jobs", 2
    for more in (flags, ["--resume"], ["--resume", "--games", 20_000]):
        out = run("arena", "--out", "two", "--json", *more).out
        assert untimed(json.loads(out)) == untimed(report.to_dict())
    assert "has alpha 0.05, not 0.2" in refused("arena", "--out", "two", "--resume", "--alpha", 0.2)


def test_an_undecided_match_goes_on_when_it_is_extended():
    short = run_arena(["greedy", "random"], 5, seed=1, alpha=0.01, out="out")
    assert (short.games, short.sequential.stronger, short.sequential.deals) == (5, None, 2)
    assert "neither bot is shown stronger" in str(short)
    longer = run_arena(games=100, out="out", resume=True)
    whole = run_arena(["greedy", "random"], seed=1, alpha=0.01)
    assert untimed(longer.to_dict()) == untimed(whole.to_dict())
