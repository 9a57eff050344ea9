"""Confidence intervals, against values from tables and against simulation."""

import random

import pytest

from nucleum.arena.intervals import Sample


def sample(deals):
    result = Sample()
    for deal, values in enumerate(deals):
        for value in values:
            result.add(deal, value)
    return result


def bounds(estimate):
    return pytest.approx((estimate.low, estimate.high), abs=0.002)


def test_wilsons_interval():
    assert bounds(sample([[1]] * 20).rate()) == (0.839, 1)
    assert bounds(sample([[1, 0]] * 50).rate()) == (0.404, 0.596)


def test_students_interval():
    # The mean is 5.5, its standard error 0.9574, and t is 2.262 for 9 degrees of freedom.
    assert bounds(sample([[n] for n in range(1, 11)]).mean()) == (3.334, 7.666)
    assert sample([[1, 2]]).mean().low is None
    assert sample([]).mean() is None


def test_copies_of_a_game_add_no_confidence():
    values = [1, 0, 0, 1, 1, 1, 0, 1]
    once, often = (sample([[value] * copies for value in values]) for copies in (1, 6))
    assert bounds(often.mean()) == (once.mean().low, once.mean().high)
    assert bounds(often.rate()) == (once.rate().low, once.rate().high)


def test_the_interval_covers_the_truth_when_deals_matter():
    luck, covered = random.Random(1), 0
    for _ in range(1000):
        deals = [luck.gauss(0, 20) for _ in range(15)]
        mean = sample([[deal + luck.gauss(0, 10) for _ in range(4)] for deal in deals]).mean()
        covered += mean.low < 0 < mean.high
    assert 930 <= covered <= 970
