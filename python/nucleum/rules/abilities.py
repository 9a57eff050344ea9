"""Abilities: what a Technology or a Turbine does for the rest of the game."""

from collections import abc
from typing import TypeAlias

from nucleum.rules.counts import Count
from nucleum.rules.declaration import Amount, Declaration
from nucleum.rules.effects import Effect
from nucleum.rules.terms import Event


class When(Declaration, frozen=True):
    """Resolve an effect each time that the event happens."""

    event: Event
    effect: Effect


class Modifier(Declaration, frozen=True, kw_only=True):
    """Lasting changes to the rules. Amounts from several sources add up."""

    urbanize_discount: Amount = 0
    urbanize_anywhere: bool = False
    electricity: Amount = 0
    coal_discount: Amount = 0
    """Thaler off the total paid for coal."""
    electricity_per_uranium: Amount = 0
    """Added to the usual 2."""
    virtual_turbines: Amount = 0
    """Further cubes that each plant with a Nucleum burns without a fee."""
    energize_anywhere: bool = False
    """Fuel and electricity need no lines."""
    wild_railways: bool = False
    railway_contract: bool = False
    """A Contract may be fulfilled around the matches of an own railway."""
    second_reward: bool = False
    """Taking a Contract also pays the reward of one other space."""
    industrialize_anywhere: bool = False
    worker_discount: Amount = 0
    """On Industrialize."""
    develop_discount: Amount = 0
    extension: bool = False
    """The rows of the player board's extension can be built."""
    flat_coal_price: bool = False
    """Every coal costs 1 Thaler."""
    enrich: bool = False
    """Before an Energize, Workers can be spent on as many cubes."""
    two_buildings: bool = False
    """An Energize can share its electricity between two Buildings."""
    copy_turbine: bool = False
    """An Energize uses the effect of an opponent's own Turbine, if one is built."""
    energize_new_buildings: bool = False
    """After an Urbanize, an Energize of that Building is offered."""
    stacked_contracts: bool = False
    """A Contract space holds two."""
    easier_contracts: Amount = 0
    """Off each requirement that is not Purple, to no less than 1."""
    shared_railways: bool = False
    """Every railway counts for the player's networks."""
    next_tier: bool = False
    """A Recharge's marker may go to the lowest space of the next tier."""
    constant_potential: Amount = 0
    """Slots that count as filled for income."""
    double_single_steps: bool = False
    overflow_bonus: Amount = 0
    """Added to the VP of a marker that passes the end of its track."""
    special_vp: bool = False
    """Those VP are kept off the track until the end."""
    technology_points: bool = False
    """Technology rewards become points, which buy one Technology a turn."""
    espionage: bool = False
    """Only as an Experiment's own ability: its Buildings are Neutral, with a Presence marker."""
    move_discount: Amount = 0
    """Off moving the Presence marker."""


class Goal(Declaration, frozen=True):
    """Final VP for the highest threshold that the count reaches."""

    count: Count
    thresholds: abc.Sequence[Amount]
    vp: abc.Sequence[Amount] = (4, 10, 21)


Ability: TypeAlias = When | Modifier | Goal
Abilities: TypeAlias = Ability | abc.Sequence[Ability]


def each_ability(power: Effect | Abilities | None) -> abc.Sequence[Ability]:
    """The abilities in a Technology's or Turbine's declaration; none in an immediate effect."""
    if isinstance(power, Ability):
        return (power,)
    return power if isinstance(power, abc.Sequence) else ()
