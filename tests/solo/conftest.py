"""A blank solo scenario on each engine."""

from functools import partial

import pytest

from tests.solo.builder import Solo


@pytest.fixture
def solo(engine):
    """Call it with the Barons' Experiments, as "C" or "CD", and the game's options."""
    return partial(Solo, engine)
