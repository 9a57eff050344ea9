"""What Australia changes in a ruleset, besides its component data."""

from msgspec.structs import replace

from nucleum.expansions.australia.declarations import (
    CONTRACTS,
    MILESTONES,
    REMOVED_CONTRACTS,
    SHIPPING,
)
from nucleum.rules.ruleset import Ruleset


def with_australia(ruleset: Ruleset) -> Ruleset:
    """The ruleset with its Contracts, Milestone tile, Shipping tile and setup."""
    setup = ruleset.setup
    return replace(
        ruleset,
        setup=replace(
            setup,
            silver_contracts=setup.silver_contracts + 2,
            gold_contracts=setup.gold_contracts + 2,
            end_conditions=3,
            flag=75,
        ),
        tiles=(*ruleset.tiles, SHIPPING),
        contracts=(*(c for c in ruleset.contracts if c.name not in REMOVED_CONTRACTS), *CONTRACTS),
        milestones=(*ruleset.milestones, *MILESTONES),
    )


def with_shipping(ruleset: Ruleset) -> Ruleset:
    """Gives every Experiment the Shipping tile, so it comes after all that adds Experiments."""
    experiments = (
        e if SHIPPING.name in e.tiles else replace(e, tiles=(*e.tiles, SHIPPING.name))
        for e in ruleset.experiments
    )
    return replace(ruleset, experiments=tuple(experiments))
