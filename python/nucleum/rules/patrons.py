"""Patrons: an ability for one use a game, paid with VP."""

from typing import TypeAlias

from nucleum.rules.declaration import Amount, Declaration
from nucleum.rules.effects import Effect


class AfterIndustrialize(Declaration, frozen=True):
    """An effect that is offered only after an Industrialize action."""

    effect: Effect


class RemoteUranium(Declaration, frozen=True):
    """In one Energize, so many cubes need no connection to the plant."""

    cubes: Amount


class DirectiveDiscount(Declaration, frozen=True):
    """One action of a Special Directive has so much more discount."""

    thaler: Amount


PatronPower: TypeAlias = Effect | AfterIndustrialize | RemoteUranium | DirectiveDiscount


class Patron(Declaration, frozen=True):
    """A Patron card. A plain effect is a free action of an own turn."""

    cost: Amount
    effect: PatronPower
