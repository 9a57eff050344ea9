"""What revision 3 changes in the base game."""

from msgspec.structs import replace

from nucleum.rules.ruleset import Ruleset


def revise(ruleset: Ruleset) -> Ruleset:
    """The base game of revision 2 as revision 3 plays it."""
    return replace(ruleset, readings=replace(ruleset.readings, patron_price_at_the_end=True))
