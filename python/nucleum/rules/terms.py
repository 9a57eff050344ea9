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


class ContractDeck(StrEnum):
    """The back of a Contract."""

    INITIAL = "initial"
    SILVER = "silver"
    GOLD = "gold"
    PURPLE = "purple"


class Event(StrEnum):
    """Something that a player did, on which an ability can trigger."""

    URBANIZED = "urbanized"
    MINE_OR_TURBINE_BUILT = "mine_or_turbine_built"
    ENERGIZED = "energized"
    CONTRACT_TAKEN = "contract_taken"
    CONTRACT_FULFILLED = "contract_fulfilled"
    RAILWAY_PLACED = "railway_placed"


GREEN, WHITE, ORANGE, PURPLE, WILD = Color
RESIDENCE, FACTORY, LABORATORY, GOVERNMENT = Icon
INITIAL, SILVER, GOLD, PURPLE_DECK = ContractDeck
(
    URBANIZED,
    MINE_OR_TURBINE_BUILT,
    ENERGIZED,
    CONTRACT_TAKEN,
    CONTRACT_FULFILLED,
    RAILWAY_PLACED,
) = Event

TRACKS = ("thaler", "workers", "vp")
"""The income tracks, top to bottom."""

CHANCE = -1
"""The `current_player` of a chance node."""
