import tomllib

import pytest

from nucleum.components import read_corrections
from nucleum.editions.assembly import build_ruleset


@pytest.fixture
def corrected():
    """Builds the ruleset for corrections given as TOML text."""

    def build(text, seats=2):
        return build_ruleset(seats, 1, read_corrections(tomllib.loads(text)))

    return build
