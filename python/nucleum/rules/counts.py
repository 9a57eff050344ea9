"""Counts: what Contracts, Milestone tiles and goals measure about one player."""

from __future__ import annotations

from typing import TypeAlias

from nucleum.rules.declaration import Amount, Declaration, Level
from nucleum.rules.terms import Color, Icon


class _Placed(Declaration, frozen=True, kw_only=True):
    color: Color | None = None
    city: str | None = None
    region: str | None = None
    red: bool = False
    """Only on red sites."""


class Buildings(_Placed, frozen=True, kw_only=True):
    """Own Urban Buildings on the map. With `energized`, only the energized ones."""

    icon: Icon | None = None
    energized: bool = False


class Mines(_Placed, frozen=True, kw_only=True):
    """Own Uranium Mines on the map; with `coal`, Coal Mines too."""

    coal: bool = False


class CoalMines(_Placed, frozen=True):
    """Own Coal Mines."""


class MinesAndTurbines(_Placed, frozen=True):
    """Own Uranium Mines and Turbines on the map."""


class Turbines(_Placed, frozen=True):
    """Own Turbines on the map."""


class Structures(_Placed, frozen=True):
    """Own Urban Buildings, Mines, Coal Mines and Turbines on the map."""


Pieces: TypeAlias = Buildings | Mines | CoalMines | Turbines | MinesAndTurbines | Structures


class Cities(Declaration, frozen=True):
    """Cities that hold at least so many of these pieces."""

    holding: Pieces
    at_least: Level = 1


class Colors(Declaration, frozen=True):
    """Distinct colours of the cities that hold these pieces. A wild city has none."""

    holding: Pieces


class Railways(Declaration, frozen=True):
    """Own Railway tiles."""


class LargestNetwork(Declaration, frozen=True):
    """Cities in the player's largest network."""


class ActionTiles(Declaration, frozen=True):
    """Action tiles in the pool and on the player board."""


class Achievements(Declaration, frozen=True):
    """Achievement tokens held."""


class Uranium(Declaration, frozen=True):
    """Cubes on the player's Mines."""


class FulfilledContracts(Declaration, frozen=True):
    """Contracts fulfilled so far."""


class Boats(Declaration, frozen=True):
    """Own Boats on Shipping lanes."""


class Technologies(Declaration, frozen=True):
    """Unlocked Technologies."""


class TechnologyPoints(Declaration, frozen=True):
    """Technology points held."""


class SpecialVp(Declaration, frozen=True):
    """Special VP held."""


class Markers(Declaration, frozen=True):
    """Milestone markers on this space or higher."""

    at_least: Amount


Count: TypeAlias = (
    Pieces
    | Cities
    | Colors
    | Railways
    | LargestNetwork
    | ActionTiles
    | Achievements
    | Uranium
    | FulfilledContracts
    | Boats
    | Technologies
    | TechnologyPoints
    | SpecialVp
    | Markers
)


class AtLeast(Declaration, frozen=True):
    """A Contract's requirement."""

    amount: Amount
    count: Count
