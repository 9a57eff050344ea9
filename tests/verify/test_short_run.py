"""The seeded comparisons, such as `nucleum verify --games 9 --positions 450 --seed 0`."""

import pytest

from nucleum.verify import compare
from tests.verify.failures import replayable
from tests.verify.own_content import CONTENT

BOTH = {"expansions": ("australia", "eri"), "patrons": True}

# For each run: whole games of each player count, generated positions, and the options.
RUNS = {"expansions": (1, 520, BOTH | {"auction": True}), "base": (3, 450, {})}
MIXES = {
    "australia": {"expansions": ["australia"]},
    "eri": {"expansions": ["eri"]},
    "auction": {"auction": True, "offer": 3},
    "own content": BOTH | {"content": CONTENT, "experiments": ("X", "Y", "L")},
}


@pytest.fixture(scope="module", params=RUNS)
def run(request):
    games, positions, options = RUNS[request.param]
    return games, positions, compare(3 * games, positions=positions, seed=0, **options)


def test_the_engines_do_not_differ(run):
    games, positions, report = run
    assert report.difference is None, replayable(report.difference)
    assert report.games == {2: games, 3: games, 4: games}
    assert report.positions == positions


def test_everything_is_exercised(run):
    *_, report = run
    if report.difference:
        pytest.skip("the run stopped at a difference")
    assert report.missing == []
    assert report.queried > 500
    assert report.probed > 25


@pytest.mark.parametrize("options", MIXES.values(), ids=MIXES)
def test_the_engines_agree_in_other_mixes(options):
    report = compare(1, positions=24, players=[3], max_turns=40, **options)
    assert report.difference is None, replayable(report.difference)
    assert (report.games, report.positions) == ({3: 1}, 24)


@pytest.mark.parametrize("options", [{}, BOTH], ids=["base", "expansions"])
def test_the_engines_agree_when_greedy_plays(options):
    report = compare(2, positions=12, players=[1, 2], policy="greedy", **options)
    assert report.difference is None, replayable(report.difference)
    assert (report.games, report.positions) == ({1: 1, 2: 1}, 12)
