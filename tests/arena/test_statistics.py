"""Confidence intervals, against values from tables and against simulation."""

import random

import numpy as np
import pytest

from nucleum.stats.intervals import Estimate, Sample, Spread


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


def test_one_deal_gives_no_interval():
    one = sample([[1, 0, 1, 1] * 60])
    assert one.rate() == one.mean() == Estimate(0.75, None, None)


def test_a_sweep_counts_its_deals_and_not_its_games():
    assert bounds(sample([[1] * 12] * 20).rate()) == (0.839, 1)


def test_one_game_of_a_second_deal_adds_almost_nothing():
    rate = sample([[1, 0, 1, 1] * 60, [0]]).rate()
    assert rate.low < 0.2 and rate.high > 0.95


def test_students_interval():
    # The mean is 5.5, its standard error 0.9574, and t is 2.262 for 9 degrees of freedom.
    assert bounds(sample([[n] for n in range(1, 11)]).mean()) == (3.334, 7.666)
    assert sample([[1, 2]]).mean().low is None
    assert sample([]).mean() is None


@pytest.mark.parametrize(
    ("degrees", "t"),
    [(1, 12.7062), (2, 4.30265), (5, 2.57058), (30, 2.04227), (1000, 1.96234), (10**6, 1.95997)],
)
def test_students_t_is_that_of_the_tables(degrees, t):
    values, batch = np.arange(degrees + 1) % 2, Sample()
    batch.add_batch(values)
    mean, error = batch.mean(), values.std(ddof=1) / len(values) ** 0.5
    assert (mean.high - mean.mean) / error == pytest.approx(t, rel=1e-5)


def test_batches_add_up_as_single_games_do():
    values, batches = [2, 4, 4, 4, 5, 5, 7, 9], Sample()
    for part in (values[:3], [], values[3:]):
        batches.add_batch(np.array(part, np.uint8))
    singly = sample([[value] for value in values])
    assert batches.spread() == singly.spread() == Spread(mean=5, sd=2, min=2, max=9)
    assert batches.mean() == singly.mean()


def test_a_row_of_a_batch_is_one_deal():
    deals, rows = [[1, 1], [0, 1], [0, 0], [1, 1], [1, 0.5]], Sample()
    rows.add_batch(np.array(deals))
    assert (rows.rate(), rows.mean()) == (sample(deals).rate(), sample(deals).mean())


def test_shared_wins_add_up_without_rounding():
    wins = Sample()
    for _ in range(300):
        wins.add_batch(np.array([1 / 3]))
    assert wins.total == 100


def test_copies_of_a_game_add_no_confidence():
    values = [1, 0, 0, 1, 1, 1, 0, 1]
    once, often = (sample([[value] * copies for value in values]) for copies in (1, 6))
    assert bounds(often.mean()) == (once.mean().low, once.mean().high)
    assert bounds(often.rate()) == (once.rate().low, once.rate().high)


SIZES = [[4] * 15, [2] * 3, [2] * 60, [40] * 3, [40, 1], [40, 40, 10], [1, 2, 3] * 4]
TRIALS = 500


@pytest.mark.parametrize("sizes", SIZES, ids=lambda sizes: f"{len(sizes)} of {sizes[0]}")
def test_a_mean_is_covered_when_deals_matter(sizes):
    luck, covered = random.Random(1), 0
    for _ in range(TRIALS):
        deals = [(luck.gauss(0, 20), size) for size in sizes]
        mean = sample([[deal + luck.gauss(0, 10) for _ in range(n)] for deal, n in deals]).mean()
        covered += mean.low < 0 < mean.high
    assert 0.925 <= covered / TRIALS <= (0.975 if len({*sizes}) == 1 else 1)


@pytest.mark.parametrize("sizes", SIZES, ids=lambda sizes: f"{len(sizes)} of {sizes[0]}")
@pytest.mark.parametrize("truth", [0.5, 0.9])
def test_a_win_rate_is_covered_when_deals_matter(sizes, truth):
    luck, covered = random.Random(1), 0
    for _ in range(TRIALS):
        deals = [(luck.betavariate(2 * truth, 2 * (1 - truth)), size) for size in sizes]
        rate = sample([[luck.random() < deal for _ in range(n)] for deal, n in deals]).rate()
        covered += rate.low <= truth <= rate.high
    assert covered / TRIALS >= 0.925
