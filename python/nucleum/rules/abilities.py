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


class Goal(Declaration, frozen=True):
    """Final VP for the highest threshold that the count reaches."""

    count: Count
    thresholds: abc.Sequence[Amount]
    vp: abc.Sequence[Amount] = (4, 10, 21)


Ability: TypeAlias = When | Modifier | Goal
