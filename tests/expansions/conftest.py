"""Blank scenarios and new games with the expansions."""

from functools import partial

import pytest


@pytest.fixture
def new(engine):
    """Call it with options to get a game that has drawn all it can of its setup."""
    return partial(engine, seed=1, revision=3)


@pytest.fixture
def eri(scenario):
    """Call it with the Experiments of the first seats to get a scenario, by default in Saxony.

    A Presence marker starts in Freiberg, which has no plant.
    """

    def make(*names, players=2, expansions=("eri",), **options):
        experiments = (*names, *(name for name in "ACBD" if name not in names))[:players]
        s = scenario(players, expansions=expansions, experiments=experiments, **options)
        if "J" in names:
            s.player(seat=names.index("J"), presence="Freiberg")
        return s

    return make


@pytest.fixture
def having(eri):
    """A scenario in which seat 0 has unlocked these Technologies."""
    return lambda *names, **options: eri(names[0][0], **options).player(technologies=list(names))


@pytest.fixture
def australia(eri):
    """As `eri`, on the map of Australia and with both expansions."""
    return partial(eri, expansions=("australia", "eri"))


@pytest.fixture
def patron(eri):
    """A scenario with Patrons, in which seat 0 has 10 VP."""
    return lambda name, **options: eri(name, patrons=True, **options).player(vp=10)
