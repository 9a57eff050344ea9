"""Fuel: what one power plant can draw on, what that yields and what it costs."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple, TypeAlias

from nucleum.oracle.abilities import modifiers
from nucleum.oracle.networks import joined_to, lines
from nucleum.oracle.payments import Cost, can_afford
from nucleum.oracle.state import State, Wagons
from nucleum.rules.effects import Energize

ELECTRICITY_PER_URANIUM = 2
TOP_COAL_PRICE = 3

Amounts: TypeAlias = tuple[int, ...]


class Mix(NamedTuple):
    burn: Amounts
    """Cubes from each row's Mine."""
    coal: Amounts
    """Coal from each area."""


def needs_no_lines(state: State, seat: int) -> bool:
    return any(modifier.energize_anywhere for modifier in modifiers(state, seat))


def grid(state: State, seat: int, city: str) -> frozenset[str]:
    """The cities that the seat's fuel and electricity can pass between, this one among them."""
    if needs_no_lines(state, seat):
        return frozenset(state.box.cities)
    return joined_to(city, lines(state))


def import_coal(wagons: Wagons, amount: int) -> int:
    """Flip or remove a wagon for each coal, and give the total price."""
    price = 0
    for _ in range(amount):
        if wagons.at_1:
            wagons.at_1 -= 1
            wagons.at_2 += 1
            price += 1
        elif wagons.at_2:
            wagons.at_2 -= 1
            price += 2
        else:
            price += TOP_COAL_PRICE
    return price


class Supply:
    """One plant, as one seat can use it in one Energize action."""

    def __init__(self, state: State, seat: int, effect: Energize, plant: str) -> None:
        self._state, self._seat, self._effect = state, seat, effect
        self._modifiers = modifiers(state, seat)
        joined, areas = grid(state, seat, plant), state.ruleset.map.coal_areas
        mines = [state.players[seat].mines.get(row) for row in state.box.rows]
        own_turbines, *rival_turbines = (
            sum(site.city == plant for site in state.players[owner].turbines.values())
            for owner in state.clockwise(seat)
        )

        self.cubes = [mine.uranium if mine and mine.site.city in joined else 0 for mine in mines]
        """For each row, the cubes that can reach the plant."""
        self.rival_turbines = rival_turbines
        """For each opponent, clockwise."""
        self.free_capacity = 1 + own_turbines + sum(m.virtual_turbines for m in self._modifiers)
        has_nucleum = plant in state.board.nucleums
        self.capacity = self.free_capacity + sum(rival_turbines) if has_nucleum else 0
        self.wagons = [state.board.coal[area.name] for area in areas]
        self.reaches_coal = [not joined.isdisjoint(area.cities) for area in areas]

    def electricity(self, mix: Mix) -> int:
        per_cube = ELECTRICITY_PER_URANIUM + sum(m.electricity_per_uranium for m in self._modifiers)
        extra = self._effect.electricity + sum(m.electricity for m in self._modifiers)
        return per_cube * sum(mix.burn) + sum(mix.coal) + extra

    def fees(self, burn: Amounts) -> int:
        """The cubes that need a rival's Turbine, at 1 Thaler each."""
        return max(0, sum(burn) - self.free_capacity)

    def cost(self, mix: Mix) -> Cost:
        imports = zip(self.wagons, mix.coal, strict=True)
        price = sum(import_coal(replace(wagons), amount) for wagons, amount in imports if amount)
        for_coal = max(0, price - sum(m.coal_discount for m in self._modifiers))
        return Cost(thaler=max(0, for_coal + self.fees(mix.burn) - self._effect.discount))

    def mixes(self, need: int, begun: Mix) -> Iterator[Mix]:
        """Every affordable way to complete a mix so that it meets the need.

        No coal is added beyond the need, since more coal never costs less.
        """
        for more_cubes in product(*(range(n + 1) for n in self.cubes[len(begun.burn) :])):
            burn = begun.burn + more_cubes
            if sum(burn) > self.capacity:
                continue
            missing = max(0, need - self.electricity(Mix(burn, begun.coal)))
            for more_coal in _splits(missing, self.reaches_coal[len(begun.coal) :]):
                mix = Mix(burn, begun.coal + more_coal)
                if can_afford(self._state, self._seat, self.cost(mix), burning=sum(burn)):
                    yield mix


def _splits(coal: int, reachable: list[bool]) -> Iterator[Amounts]:
    """Every way to get exactly this much coal from the areas that are reachable."""
    amounts = product(*(range(coal + 1) if area else (0,) for area in reachable))
    return (split for split in amounts if sum(split) == coal)
