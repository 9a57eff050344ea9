"""What Energy Research Institute changes in a ruleset, besides its component data."""

from msgspec.structs import replace

from nucleum.expansions.eri import g_to_j, k_to_n
from nucleum.rules.ruleset import Ruleset

EXPERIMENTS = (*g_to_j.EXPERIMENTS, *k_to_n.EXPERIMENTS)


def with_eri(ruleset: Ruleset) -> Ruleset:
    """The ruleset with Experiments G to N and their setup."""
    return replace(
        ruleset,
        setup=replace(ruleset.setup, end_conditions=3, offer=ruleset.seats + 1),
        experiments=(*ruleset.experiments, *EXPERIMENTS),
    )
