"""What Energy Research Institute changes in a ruleset, besides its component data."""

from msgspec.structs import replace

from nucleum.expansions.eri.g_to_j import (
    CHIEF_MINER,
    MADAME_GOVERNOR,
    MARKETEER,
    MISTRESS_OF_ESPIONAGE,
)
from nucleum.expansions.eri.k_to_n import GENIUS, MASTER_BOOKKEEPER, SCHOLAR, URBANIST
from nucleum.rules.ruleset import Ruleset

EXPERIMENTS = (
    MARKETEER,
    CHIEF_MINER,
    MADAME_GOVERNOR,
    MISTRESS_OF_ESPIONAGE,
    GENIUS,
    URBANIST,
    MASTER_BOOKKEEPER,
    SCHOLAR,
)


def with_eri(ruleset: Ruleset) -> Ruleset:
    """The ruleset with Experiments G to N and their setup."""
    return replace(
        ruleset,
        setup=replace(ruleset.setup, end_conditions=3, offer=ruleset.seats + 1),
        experiments=(*ruleset.experiments, *EXPERIMENTS),
    )
