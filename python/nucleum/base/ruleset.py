"""Joins the base game's component data with its declarations."""

from collections.abc import Iterable

from nucleum.base import revision_2, revision_3
from nucleum.base.contracts import CONTRACTS
from nucleum.base.experiments import DIRECTIVE, EXPERIMENTS
from nucleum.base.milestones import MILESTONES
from nucleum.components import Components
from nucleum.components.maps import make_map
from nucleum.components.pieces import (
    EffectReader,
    make_buildings,
    make_player_board,
    make_side_board,
    make_tiles,
)
from nucleum.rules import PURPLE_DECK
from nucleum.rules.revising import revised
from nucleum.rules.ruleset import Ruleset, Setup

_REVISIONS = {2: revision_2.revise, 3: revision_3.revise}

_SETUPS = {
    2: Setup(advanced_tiles=10, silver_contracts=6, gold_contracts=10, end_conditions=3, flag=70),
    3: Setup(advanced_tiles=15, silver_contracts=9, gold_contracts=12, end_conditions=2, flag=70),
    4: Setup(advanced_tiles=25, silver_contracts=12, gold_contracts=16, end_conditions=2, flag=70),
}


def base_ruleset(components: Components, seats: int, more_purple: Iterable[str] = ()) -> Ruleset:
    """The ruleset that expansions add to, not yet validated.

    `more_purple` names Contracts of expansions, which the side board's groups may list.
    """
    box = components.box
    effects = EffectReader(box)
    purple = [*(c.name for c in CONTRACTS if c.deck is PURPLE_DECK), *more_purple]
    first = Ruleset(
        seats=seats,
        setup=_SETUPS[seats],
        map=make_map(components, effects, seats),
        player_board=make_player_board(box, effects),
        side_board=make_side_board(box, effects, purple),
        tiles=(*make_tiles(box, effects), DIRECTIVE),
        buildings=make_buildings(box, effects),
        contracts=CONTRACTS,
        milestones=MILESTONES,
        experiments=EXPERIMENTS,
    )
    return revised(first, components.revision, _REVISIONS)
