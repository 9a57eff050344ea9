"""Scenarios that run on the revisions before and after a change, and on each engine.

A test gives what it expects of each revision as `{1: ..., 2: ...}[revision]`.
A module about a later revision overrides the `revision` fixture.
"""

from functools import partial

import pytest

from tests.solo.builder import Solo


@pytest.fixture(params=[1, 2], ids="revision {}".format)
def revision(request):
    return request.param


@pytest.fixture
def table(scenario, revision):
    """Call it with the Experiments of the first seats to get a scenario for two.

    A Presence marker starts in Freiberg, which has no plant. With `patrons`, seat 0 has 10 VP.
    """

    def make(*names, expansions=("eri",), **options):
        experiments = (*names, *(name for name in "AC" if name not in names))[:2]
        s = scenario(expansions=expansions, experiments=experiments, revision=revision, **options)
        if "J" in names:
            s.player(seat=names.index("J"), presence="Freiberg")
        return s.player(vp=10) if options.get("patrons") else s

    return make


@pytest.fixture
def base(table):
    """As `table`, without an expansion."""
    return partial(table, expansions=())


@pytest.fixture
def solo(engine, revision):
    """Call it with the Baron's Experiment and the game's options."""
    return partial(Solo, engine, revision=revision)
