"""Fixtures that run a test once on each engine."""

from functools import partial

import pytest

pytest.register_assert_rewrite("tests.scenario")


@pytest.fixture(params=["core", "oracle"])
def engine(request):
    """The `Game` class of one engine."""
    if request.param == "core":
        from nucleum import Game
    else:
        from nucleum.oracle import Game
    return Game


@pytest.fixture
def scenario(engine):
    """Call it with a game's options to get a blank `Scenario` on that engine."""
    from tests.scenario import Scenario

    return partial(Scenario, engine)
