"""The seeded comparison: `nucleum verify --games 9 --positions 600 --seed 0`."""

import pytest

from nucleum.verify import compare
from tests.verify.failures import replayable


@pytest.fixture(scope="module")
def report():
    return compare(9, positions=600, seed=0)


def test_the_engines_do_not_differ(report):
    assert report.difference is None, replayable(report.difference)
    assert report.games == {2: 3, 3: 3, 4: 3}
    assert report.positions == 600


def test_everything_is_exercised(report):
    if report.difference:
        pytest.skip("the run stopped at a difference")
    assert report.missing == []
    assert report.queried > 500
    assert report.probed > 25
