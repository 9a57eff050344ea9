"""Joins the base game's component data with its declarations."""

from nucleum.base.contracts import CONTRACTS
from nucleum.base.experiments import DIRECTIVE, EXPERIMENTS
from nucleum.base.milestones import MILESTONES
from nucleum.components import Components, Corrections, load_components
from nucleum.components.loading import naming_file
from nucleum.components.maps import make_map
from nucleum.components.pieces import (
    EffectReader,
    make_buildings,
    make_player_board,
    make_side_board,
    make_tiles,
)
from nucleum.rules import PURPLE_DECK
from nucleum.rules.ruleset import Ruleset, Setup
from nucleum.rules.validation import validate

_SETUPS = {
    2: Setup(advanced_tiles=10, silver_contracts=6, gold_contracts=10, end_conditions=3, flag=70),
    3: Setup(advanced_tiles=15, silver_contracts=9, gold_contracts=12, end_conditions=2, flag=70),
    4: Setup(advanced_tiles=25, silver_contracts=12, gold_contracts=16, end_conditions=2, flag=70),
}


def build_ruleset(seats: int, revision: int, corrections: Corrections | None) -> Ruleset:
    """The validated base game for 2 to 4 seats, or `InvalidData` for faulty corrections."""
    components = load_components(revision, corrections)
    if corrections is None:
        return _ruleset(components, seats)
    # Building for every count reports a fault even on the side of the map that is not played.
    with naming_file(corrections):
        return {count: _ruleset(components, count) for count in _SETUPS}[seats]


def _ruleset(components: Components, seats: int) -> Ruleset:
    box = components.box
    effects = EffectReader(box)
    purple = (contract.name for contract in CONTRACTS if contract.deck is PURPLE_DECK)
    ruleset = Ruleset(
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
    validate(ruleset)
    return ruleset
