"""The game's fixed terms."""

from enum import StrEnum


class Color(StrEnum):
    """The colour of a city or of a half's edge. Wild matches every colour and counts as none."""

    GREEN = "green"
    WHITE = "white"
    ORANGE = "orange"
    PURPLE = "purple"
    WILD = "wild"


class Icon(StrEnum):
    """A type of Building, as shown on Buildings and urban sites."""

    RESIDENCE = "residence"
    FACTORY = "factory"
    LABORATORY = "laboratory"
    GOVERNMENT = "government"
    PARK = "park"


class ContractDeck(StrEnum):
    """The back of a Contract."""

    INITIAL = "initial"
    SILVER = "silver"
    GOLD = "gold"
    PURPLE = "purple"


class Event(StrEnum):
    """Something that a player did, on which an ability can trigger.

    The triggers of an `AFTER_` event wait until the action and all that it nests are over.
    """

    URBANIZED = "urbanized"
    URBANIZED_ON_RED = "urbanized_on_red"
    ROW_CLEARED = "row_cleared"
    MINE_OR_TURBINE_BUILT = "mine_or_turbine_built"
    INDUSTRIALIZED = "industrialized"
    INDUSTRIALIZED_ON_RED = "industrialized_on_red"
    ENERGIZED = "energized"
    CONTRACT_TAKEN = "contract_taken"
    CONTRACT_FULFILLED = "contract_fulfilled"
    GOLD_CONTRACT_FULFILLED = "gold_contract_fulfilled"
    RAILWAY_PLACED = "railway_placed"
    RAILWAY_PLACED_ON_RED = "railway_placed_on_red"
    UNLOCKED = "unlocked"
    AFTER_ENERGIZE = "after_energize"
    AFTER_INDUSTRIALIZE = "after_industrialize"
    AFTER_FULFILLING = "after_fulfilling"


GREEN, WHITE, ORANGE, PURPLE, WILD = Color
RESIDENCE, FACTORY, LABORATORY, GOVERNMENT, PARK = Icon
INITIAL, SILVER, GOLD, PURPLE_DECK = ContractDeck
(
    URBANIZED,
    URBANIZED_ON_RED,
    ROW_CLEARED,
    MINE_OR_TURBINE_BUILT,
    INDUSTRIALIZED,
    INDUSTRIALIZED_ON_RED,
    ENERGIZED,
    CONTRACT_TAKEN,
    CONTRACT_FULFILLED,
    GOLD_CONTRACT_FULFILLED,
    RAILWAY_PLACED,
    RAILWAY_PLACED_ON_RED,
    UNLOCKED,
    AFTER_ENERGIZE,
    AFTER_INDUSTRIALIZE,
    AFTER_FULFILLING,
) = Event

TRACKS = ("thaler", "workers", "vp")
"""The income tracks, top to bottom."""

CHANCE = -1
"""The `current_player` of a chance node."""
