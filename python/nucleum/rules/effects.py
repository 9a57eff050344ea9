"""Effects: what a half, a reward or an immediate Technology does."""

from __future__ import annotations

from collections import abc
from typing import TypeAlias

from nucleum.rules.counts import Count
from nucleum.rules.declaration import Amount, Declaration, Level
from nucleum.rules.terms import Icon


class Gain(Declaration, frozen=True, kw_only=True):
    """Gain resources, VP and income steps. `any_income` may be split between tracks."""

    thaler: Amount = 0
    workers: Amount = 0
    uranium: Amount = 0
    achievements: Amount = 0
    vp: Amount = 0
    thaler_income: Amount = 0
    worker_income: Amount = 0
    vp_income: Amount = 0
    any_income: Amount = 0
    potential: Amount = 0
    """Temporary Potential tiles."""


class ForEach(Declaration, frozen=True):
    """A gain without Uranium or `any_income`, once for each of the count."""

    count: Count
    gain: Gain


class Unlock(Declaration, frozen=True):
    """Unlock a Technology of at most this level, or, unless `required`, gain as many VP."""

    level: Level
    required: bool = False


class CopyTechnology(Declaration, frozen=True):
    """Resolve an opponent's unlocked immediate Technology of at most this level."""

    level: Level


class Urbanize(Declaration, frozen=True, kw_only=True):
    """The Urbanize action. `anywhere` lifts the network requirement."""

    discount: Amount = 0
    anywhere: bool = False
    icon: Icon | None = None
    """Only a Building with this icon."""
    alongside: bool = False
    """Only in a city where the player has a Building."""
    energized: bool = False
    """The Building flips at once, for its tokens and benefits."""


class Industrialize(Declaration, frozen=True, kw_only=True):
    """The Industrialize action. `uranium` is gained once the piece is built."""

    discount: Amount = 0
    worker_discount: Amount = 0
    uranium: Amount = 0
    anywhere: bool = False
    alongside: bool = False
    """Only in a city where the player has a piece of the same kind."""


class Develop(Declaration, frozen=True, kw_only=True):
    """The Develop action."""

    discount: Amount = 0


class TakeContract(Declaration, frozen=True, kw_only=True):
    """The Contract action. `double` pays the space's reward twice."""

    double: bool = False


class Energize(Declaration, frozen=True, kw_only=True):
    """The Energize action. The discount covers coal or Turbine fees."""

    electricity: Amount = 0
    discount: Amount = 0
    remote: Amount = 0
    """Cubes that need no connection to the plant."""
    on_board: bool = False
    """Only Buildings on the player board."""


class TakeTile(Declaration, frozen=True, kw_only=True):
    """Take one tile from the market; with `railway`, it may then be placed as one."""

    discount: Amount = 0
    railway: bool = False
    free: bool = False
    double: bool = False
    """Two tiles, with no fee for the second."""
    rightmost: bool = False


class PlaceBoat(Declaration, frozen=True, kw_only=True):
    """The Place a Boat action."""

    free: bool = False


class PlaceRailway(Declaration, frozen=True, kw_only=True):
    """The player may place a tile of their pool as a railway.

    With `from_deck` they gain a Worker, and must place the deck's top tile on a link of two or
    three spaces.
    """

    from_deck: bool = False


class FulfillBoxedContract(Declaration, frozen=True):
    """A random Gold Contract from the box counts as taken and fulfilled, without its reward."""


class CountAsBuilding(Declaration, frozen=True):
    """Only for a Patron: its card becomes an energized Building with no type and no city."""


class GainTiles(Declaration, frozen=True):
    """Add the named special tiles to the pool."""

    tiles: abc.Sequence[str]


class Pay(Declaration, frozen=True):
    """Pay Thaler for an effect."""

    thaler: Amount
    effect: Effect


class May(Declaration, frozen=True):
    """An effect that the player may decline."""

    effect: Effect


class Choice(Declaration, frozen=True):
    """One effect of several. `Choose` builds it."""

    options: abc.Sequence[Effect]


class Sequence(Declaration, frozen=True):
    """Effects in order. A part that cannot be done is left out.

    Without the reading `skippable_parts`, the first part must be possible and none is optional.
    """

    parts: abc.Sequence[Effect]


Effect: TypeAlias = (
    Gain
    | ForEach
    | Unlock
    | CopyTechnology
    | Urbanize
    | Industrialize
    | Develop
    | TakeContract
    | Energize
    | TakeTile
    | PlaceBoat
    | PlaceRailway
    | FulfillBoxedContract
    | CountAsBuilding
    | GainTiles
    | Pay
    | May
    | Choice
    | Sequence
)

ActionEffect: TypeAlias = (
    Urbanize | Industrialize | Develop | TakeContract | Energize | TakeTile | PlaceBoat
)
"""The effects that start an action with choices of its own."""


def Choose(*options: Effect) -> Choice:  # noqa: N802 - reads like the declarations beside it
    """One of these effects, picked by the player."""
    return Choice(options)


def inner_effects(effect: Effect) -> abc.Sequence[Effect]:
    """The effects that stand directly inside this one."""
    match effect:
        case Pay() | May():
            return (effect.effect,)
        case ForEach():
            return (effect.gain,)
        case Choice():
            return effect.options
        case Sequence():
            return effect.parts
    return ()
