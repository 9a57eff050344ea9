"""The rating's interval and stopping rule, on simulated players of known strength."""

from random import Random

import pytest

from nucleum.rating import Rating
from nucleum.stats.ladder import REACH, LadderTest

# Raise it for a longer search.
EFFORT = 1

LADDER = [950, 1100, 1290, 1430, 1600, 1790, 1950, 2050, 2140, 2300]
FLOOR, CEILING = LADDER[0] - REACH, LADDER[-1] + REACH


def simulate(truth, random, link=0.0, precision=50, budget=500):
    """With the chance `link`, one roll decides both games of a deal: alike, or if below 0 for the
    same seat. Either way each game is won as often as the ratings say."""
    test = LadderTest(LADDER, precision)
    while not (test.is_precise or test.is_beyond or test.deals == budget):
        opponent = test.opponent(test.deals)
        chance = 1 / (1 + 10 ** ((LADDER[opponent] - truth) / 400))
        first, second = random.random(), random.random()
        if random.random() < abs(link):
            second = first if link > 0 else 1 - first
        test.add_deal(opponent, (first < chance) + (second < chance))
    return test


def covers(rating, truth):
    return (rating.low is None or rating.low <= truth) and (
        rating.high is None or truth <= rating.high
    )


@pytest.mark.parametrize(
    "setting",
    [{}, {"link": 0.6}, {"link": -0.5}, {"budget": 20}],
    ids=["independent", "deals-suit-a-bot", "deals-suit-a-seat", "small-budget"],
)
def test_the_interval_covers_the_truth_across_the_ladder_and_beyond(setting):
    random = Random(1)
    truths = [random.uniform(FLOOR - 100, CEILING + 100) for _ in range(300 * EFFORT)]
    hits = [covers(simulate(truth, random, **setting).rating(), truth) for truth in truths]
    assert sum(hits) / len(hits) >= 0.92


def test_it_covers_where_a_bound_may_stop_the_games_early():
    random, truths = Random(2), [FLOOR, CEILING] * 100 * EFFORT
    hits = [covers(simulate(truth, random, 0.6).rating(), truth) for truth in truths]
    assert sum(hits) / len(hits) >= 0.92


def test_it_stops_at_the_precision_and_no_later_than_needed():
    random = Random(3)
    for truth in (1000, 1500, 2300):
        test = simulate(truth, random)
        mean, low, high = (getattr(test.rating(), end) for end in ("mean", "low", "high"))
        assert 44 <= max(high - mean, mean - low) <= 50
        # 185 independent games between equals give ±50.
        assert 185 <= 2 * test.deals <= 350


def test_three_points_in_four_are_191_above_the_opponent():
    test = LadderTest([1000], 1)
    for points in (2, 1) * 50:
        test.add_deal(0, points)
    # Wilson's interval for 150 of 200 runs from 68.6% to 80.5%.
    assert test.rating() == Rating(1191, 1135, 1246)


def test_a_deal_whose_games_agree_counts_as_one_game():
    test = LadderTest([1000], 1)
    for points in (2, 2, 2, 0) * 50:
        test.add_deal(0, points)
    assert test.rating() == Rating(1191, 1135, 1246)


def test_later_rounds_are_against_the_two_opponents_around_the_estimate():
    test = LadderTest(LADDER, 50)
    for deal in range(10):
        assert test.opponent(deal) == deal
        test.add_deal(deal, 2 * (deal < 4))
    assert {test.opponent(deal) for deal in range(10, test.round_end)} == {3, 4}


def test_a_player_far_beyond_either_end_gets_a_bound_soon():
    weak, strong = simulate(-2000, Random(4)), simulate(6000, Random(4))
    assert (weak.rating().mean, weak.rating().low) == (None, None) and weak.rating().high < FLOOR
    assert (strong.rating().mean, strong.rating().high) == (None, None)
    assert strong.rating().low > CEILING and max(weak.deals, strong.deals) <= 40
    assert str(weak.rating()).startswith("under ") and str(strong.rating()).startswith("over ")
