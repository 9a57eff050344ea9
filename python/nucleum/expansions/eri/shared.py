"""What several of Experiments G to N have in common."""

from nucleum import rules as r

TECHNOLOGY_POINT = r.Unlock(1)
"""A point for the Genius; for a player who copies it, a level 1 Technology."""

THALER_AFTER_INDUSTRIALIZE = r.When(r.INDUSTRIALIZED, r.Gain(thaler=1))
THALER_AFTER_CONTRACT = r.When(r.CONTRACT_FULFILLED, r.Gain(thaler=1))
INCOME_AFTER_ROW = r.When(r.ROW_CLEARED, r.Gain(thaler_income=1, worker_income=1, vp_income=1))
INCOME_AFTER_RAILWAY = r.When(r.RAILWAY_PLACED, r.Gain(vp_income=1))
THALER_AND_ACHIEVEMENTS = r.Gain(thaler=4, achievements=4)
EVERY_INCOME = r.Gain(thaler_income=1, worker_income=1, vp_income=2)
URBANIZE_ANYWHERE = r.Urbanize(discount=3, anywhere=True)
URANIUM_THEN_ENERGIZE = r.Sequence([r.Gain(uranium=2), r.Energize()])


def starting_tiles(letter: str) -> list[str]:
    """The names of the tiles that the Experiment with this letter starts with."""
    return [*(f"S{letter}{number}" for number in range(1, 5)), "Directive"]


def buildings_with(replacements: dict[str, str]) -> list[str]:
    """The standard Buildings, with some replaced by name."""
    return [replacements.get(name, name) for name in r.STANDARD_BUILDINGS]
