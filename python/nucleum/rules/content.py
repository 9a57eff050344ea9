"""The things that a game is made of, declared with effects, abilities and counts."""

from collections import abc
from typing import Literal, TypeAlias

from nucleum.rules.abilities import Abilities
from nucleum.rules.baron import BaronCard
from nucleum.rules.counts import AtLeast, Count
from nucleum.rules.declaration import Amount, Declaration, Level
from nucleum.rules.effects import Effect
from nucleum.rules.patrons import Patron
from nucleum.rules.terms import Color, ContractDeck, Icon

STANDARD_BUILDINGS = tuple(
    f"{kind} {level}"
    for kind in ("Residence", "Factory", "Laboratory")
    for level in ("I", "II", "III", "IV")
)


class Tile(Declaration, frozen=True):
    """An Action tile: an effect and an edge colour for each half.

    A tile without colours is never a railway. One without a deck belongs to an Experiment.
    """

    name: str
    effects: abc.Sequence[Effect]
    colors: abc.Sequence[Color] = ()
    deck: Literal["base", "advanced"] | None = None
    chaining: bool = False
    """Another tile may be played on top of it."""


class Building(Declaration, frozen=True, kw_only=True):
    """An Urban Building. Level 0 is a Neutral one, which nobody builds."""

    name: str
    icons: abc.Sequence[Icon]
    """The Building's type, and then any second icon."""
    level: Amount
    cost: Amount
    need: Amount
    benefit: abc.Sequence[Effect]
    vp: Amount
    vp_per_building: bool = False
    """Whether `vp` counts for each Building of its type in the same network."""


class Contract(Declaration, frozen=True):
    """A Contract tile."""

    name: str
    deck: ContractDeck
    needs: AtLeast
    reward: abc.Sequence[Effect]
    group: Level = 1
    """The group of a Purple Contract that the side board's data does not list."""


class MilestoneTile(Declaration, frozen=True):
    """A Milestone tile: it is met once for every `per` of the count."""

    name: str
    count: Count
    per: Amount = 1


class Technology(Declaration, frozen=True):
    """A Technology. An effect is resolved on unlocking; an ability lasts."""

    name: str
    level: Level
    effect: Effect | Abilities


class Experiment(Declaration, frozen=True, kw_only=True):
    """An Experiment board with its Turbine effect and the names of its starting tiles."""

    name: str
    title: str
    technologies: abc.Sequence[Technology]
    turbine: Abilities
    tiles: abc.Sequence[str]
    buildings: abc.Sequence[str] = STANDARD_BUILDINGS
    ability: Abilities = ()
    """In force from the start."""
    extra_contracts: Amount = 0
    """Added to the Silver and to the Gold stack when it is in play."""
    patron: Patron | None = None
    """None in a ruleset that is played without Patrons."""


Content: TypeAlias = Experiment | Contract | MilestoneTile | Tile | Building | BaronCard
"""What a user can add to a game."""
