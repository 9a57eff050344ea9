"""What Energy Research Institute changes in a ruleset, besides its component data."""

from msgspec.structs import replace

from nucleum.expansions.eri import g_to_j, k_to_n, revision_2
from nucleum.rules.revising import revised
from nucleum.rules.ruleset import Ruleset

EXPERIMENTS = (*g_to_j.EXPERIMENTS, *k_to_n.EXPERIMENTS)

_REVISIONS = {2: revision_2.revise}


def with_eri(ruleset: Ruleset, revision: int = 1) -> Ruleset:
    """The ruleset with Experiments G to N and their setup."""
    first = replace(
        ruleset,
        setup=replace(ruleset.setup, end_conditions=3, offer=ruleset.seats + 1),
        experiments=(*ruleset.experiments, *EXPERIMENTS),
    )
    return revised(first, revision, _REVISIONS)
