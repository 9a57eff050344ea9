"""The ranking and its intervals, against arithmetic and against simulation."""

import math
import random
from itertools import combinations

import pytest

from nucleum.arena import run_arena
from nucleum.stats.elo import EloFit
from nucleum.stats.intervals import Estimate


def elos(deals, names="ab"):
    fit = EloFit(names)
    for deal in deals:
        fit.add_deal(deal)
    return fit.ratings()[1]


def match(first, second, wins, losses):
    return [[(first, second, 1)]] * wins + [[(first, second, 0)]] * losses


def test_two_bots_differ_by_their_odds():
    # With one drawn game added, the odds are 110.5 to 90.5.
    rated = elos(match("a", "b", 110, 90))
    assert rated["a"].mean == pytest.approx(400 * math.log10(110.5 / 90.5))
    assert rated["a"].low < 0 < rated["a"].high
    assert rated["b"] == Estimate(0, None, None)


def test_a_tie_is_half_a_win():
    ties = elos(match("a", "b", 6, 0) + [[("a", "b", 0.5)]] * 4)
    assert ties["a"].mean == elos(match("a", "b", 8, 2))["a"].mean


def test_odds_multiply_along_a_chain_in_any_order():
    deals = match("a", "b", 3000, 1000) + match("b", "c", 2000, 1000)
    rated = elos(deals, "abc")
    wanted = [400 * math.log10(odds) for odds in (6, 2, 1)]
    assert [each.mean for each in rated.values()] == pytest.approx(wanted, abs=0.5)
    random.Random(1).shuffle(deals)
    assert elos(deals, "abc") == rated


def test_a_bot_that_never_loses_or_never_wins_has_one_bound():
    deals = match("a", "d", 50, 0) + match("b", "d", 0, 50) + match("c", "d", 20, 30)
    a, b, c, _ = elos(deals, "abcd").values()
    assert 200 < a.low < a.mean < 2000 and a.high is None
    assert -2000 < b.mean < b.high < -200 and b.low is None
    assert c.low < c.mean < 0 < c.high


def test_a_bot_that_lost_every_game_is_no_anchor():
    deals = match("a", "b", 30, 20) + match("a", "c", 50, 0) + match("b", "c", 50, 0)
    rated = elos(deals, "abc")
    assert rated["b"] == Estimate(0, None, None)
    assert -100 < rated["a"].low < rated["a"].high < 200 and rated["c"].high < -200


def test_a_long_ladder_of_sweeps_is_fitted():
    names = "abcdefghijklmnop"
    rated = elos([[(*pair, 1) for pair in combinations(names, 2)]] * 300, names)
    assert all(rated[high].mean > rated[low].mean for high, low in combinations(names, 2))


def test_one_deal_gives_no_interval_and_no_game_no_elo():
    rated = elos([[("a", "b", 1), ("a", "b", 0), ("a", "b", 1)] * 50], "abc")
    assert (rated["a"].low, rated["a"].high, [*rated]) == (None, None, ["a", "b"])
    assert elos([]) == {}


def finish(luck, strengths):
    """One game's meetings. Gumbel noise makes each pair's chances those of Bradley and Terry."""
    drawn = {name: own - math.log(luck.expovariate(1)) for name, own in strengths.items()}
    return [(a, b, float(drawn[a] > drawn[b])) for a, b in combinations(strengths, 2)]


@pytest.mark.parametrize(
    ("strengths", "deals", "games", "copies"),
    [
        ({"a": 0.4, "b": 0}, 40, 2, 1),
        ({"a": 0.4, "b": 0}, 40, 1, 2),
        ({"a": 2.5, "b": 0}, 10, 2, 1),
        ({"a": 0.8, "b": 0.3, "c": -0.5, "d": 0}, 12, 2, 2),
    ],
)
def test_the_interval_covers_the_truth(strengths, deals, games, copies):
    luck, truth, covered = random.Random(1), strengths["a"] * 400 / math.log(10), 0
    for _ in range(400):
        played = [
            [met for _ in range(games) for met in finish(luck, strengths) * copies]
            for _ in range(deals)
        ]
        elo = elos(played, list(strengths))["a"]
        covered += (elo.low or -math.inf) < truth < (elo.high or math.inf)
    assert 0.925 <= covered / 400 <= 0.99


@pytest.mark.parametrize("players", [2, 3])
def test_of_two_bots_the_one_with_more_wins_is_listed_first(players):
    for seed in range(6):
        report = run_arena(["a=random", "b=random"], 25, players=players, seed=seed, max_turns=12)
        listed = [line[0] for line in str(report).splitlines() if line[:2] in ("a ", "b ")]
        assert listed == report.ranking()
        assert report.bots[listed[0]].wins >= report.bots[listed[1]].wins
