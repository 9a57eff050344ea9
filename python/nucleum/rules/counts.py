"""Counts: what Contracts, Milestone tiles and goals measure about one player."""

from __future__ import annotations

from typing import TypeAlias

from nucleum.rules.declaration import Amount, Declaration
from nucleum.rules.terms import Color, Icon


class _Placed(Declaration, frozen=True, kw_only=True):
    color: Color | None = None
    city: str | None = None


class Buildings(_Placed, frozen=True, kw_only=True):
    """Own Urban Buildings on the map. With `energized`, only the energized ones."""

    icon: Icon | None = None
    energized: bool = False


class Mines(_Placed, frozen=True):
    """Own Mines on the map."""


class Turbines(_Placed, frozen=True):
    """Own Turbines on the map."""


class Structures(_Placed, frozen=True):
    """Own Urban Buildings, Mines and Turbines on the map."""


Pieces: TypeAlias = Buildings | Mines | Turbines | Structures


class Cities(Declaration, frozen=True):
    """Cities that hold at least one of these pieces."""

    holding: Pieces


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
    | Markers
)


class AtLeast(Declaration, frozen=True):
    """A Contract's requirement."""

    amount: Amount
    count: Count
