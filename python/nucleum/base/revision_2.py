"""What revision 2 changes in the base game. Its component values are in data/2."""

from msgspec.structs import replace

from nucleum import rules as r
from nucleum.base.experiments import CAPTAIN_OF_INDUSTRY, JUNIOR_MINISTER
from nucleum.rules.revising import amended
from nucleum.rules.ruleset import Readings, Ruleset

READINGS = Readings(uranium_at_the_end=True, skippable_parts=True, free_actions_at_any_step=True)

AMENDMENTS = (
    replace(CAPTAIN_OF_INDUSTRY, turbine=r.When(r.AFTER_ENERGIZE, r.Gain(achievements=2))),
    replace(JUNIOR_MINISTER, turbine=r.When(r.AFTER_ENERGIZE, r.Gain(workers=1))),
)


def revise(ruleset: Ruleset) -> Ruleset:
    """The base game of revision 1 as revision 2 plays it."""
    return amended(replace(ruleset, readings=READINGS), *AMENDMENTS)
