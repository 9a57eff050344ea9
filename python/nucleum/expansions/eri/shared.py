"""What several of the new Experiments have in common."""

from nucleum.rules import (
    CONTRACT_FULFILLED,
    INDUSTRIALIZED,
    RAILWAY_PLACED,
    ROW_CLEARED,
    STANDARD_BUILDINGS,
    Energize,
    Gain,
    Sequence,
    Unlock,
    Urbanize,
    When,
)

TECHNOLOGY_POINT = Unlock(1)
"""A point for the Genius; for a player who copies it, a level 1 Technology."""

THALER_AFTER_INDUSTRIALIZE = When(INDUSTRIALIZED, Gain(thaler=1))
THALER_AFTER_CONTRACT = When(CONTRACT_FULFILLED, Gain(thaler=1))
INCOME_AFTER_ROW = When(ROW_CLEARED, Gain(thaler_income=1, worker_income=1, vp_income=1))
INCOME_AFTER_RAILWAY = When(RAILWAY_PLACED, Gain(vp_income=1))
THALER_AND_ACHIEVEMENTS = Gain(thaler=4, achievements=4)
EVERY_INCOME = Gain(thaler_income=1, worker_income=1, vp_income=2)
URBANIZE_ANYWHERE = Urbanize(discount=3, anywhere=True)
URANIUM_THEN_ENERGIZE = Sequence([Gain(uranium=2), Energize()])


def starting_tiles(letter: str) -> list[str]:
    """The names of the tiles that the Experiment with this letter starts with."""
    return [*(f"S{letter}{number}" for number in range(1, 5)), "Directive"]


def buildings_with(replacements: dict[str, str]) -> list[str]:
    """The standard Buildings, with some replaced by name."""
    return [replacements.get(name, name) for name in STANDARD_BUILDINGS]
