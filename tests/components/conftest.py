import tomllib

import pytest

from nucleum.base.ruleset import build_ruleset
from nucleum.components import read_corrections


@pytest.fixture
def corrected():
    """Builds the ruleset for corrections given as TOML text."""

    def build(text, seats=2):
        return build_ruleset(seats, 1, read_corrections(tomllib.loads(text)))

    return build
