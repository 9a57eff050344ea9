"""Fuel: what one power plant can draw on, what that yields and what it costs."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple, TypeAlias

from nucleum.oracle.abilities import modifiers
from nucleum.oracle.networks import joined_to, lines, own_lanes
from nucleum.oracle.payments import Cost, can_afford
from nucleum.oracle.state import State, Wagons
from nucleum.rules.effects import Energize
from nucleum.rules.fixed import ELECTRICITY_PER_URANIUM, TOP_COAL_PRICE

Amounts: TypeAlias = tuple[int, ...]


class Mix(NamedTuple):
    burn: Amounts = ()
    """Cubes from each row's Mine."""
    coal: Amounts = ()
    """Coal from each area."""
    enrich: Amounts = ()
    """Cubes bought with Workers for each row's Mine."""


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
    """One plant, as one seat can use it in one Energize action. Rows count from 0 here."""

    def __init__(
        self, state: State, seat: int, effect: Energize, plant: str, copied: int | None
    ) -> None:
        self._state, self._seat, self._effect = state, seat, effect
        self._lasting = lasting = modifiers(state, seat, copied)
        player, areas = state.players[seat], state.ruleset.map.coal_areas
        if lasting.energize_anywhere:
            joined = frozenset(state.box.cities)
        else:
            joined = joined_to(plant, [*lines(state), *own_lanes(state, seat)])
        mines = [player.mines.get(row) for row in state.box.rows]
        own_turbines, *rival_turbines = (
            sum(site.city == plant for site in state.players[owner].turbines.values())
            for owner in state.clockwise(seat)
        )

        self.cubes = [mine.uranium if mine else 0 for mine in mines]
        self.room = [
            row.capacity - mine.uranium if mine else 0
            for row, mine in zip(state.box.rows.values(), mines, strict=True)
        ]
        self.cut_off = [row for row, m in enumerate(mines) if m and m.site.city not in joined]
        """The rows whose Mine is not joined to the plant."""
        self.rival_turbines = rival_turbines
        """How many Turbines each opponent has at the plant, clockwise."""
        self.free_capacity = 1 + own_turbines + lasting.virtual_turbines
        has_nucleum = plant in state.board.nucleums
        self.capacity = self.free_capacity + sum(rival_turbines) if has_nucleum else 0
        self.wagons = [state.board.coal[area.name] for area in areas]
        self.reaches_coal = [not joined.isdisjoint(area.cities) for area in areas]
        self.coal_mines = [s.city for _, s in sorted(player.coal_mines.items()) if s.city in joined]
        """The city of each Coal Mine that is joined to the plant."""

    def most_to_burn(self, burn: Amounts) -> int:
        """The most cubes that the next row's Mine can burn, after `burn` from the earlier rows."""
        row = len(burn)
        if row in self.cut_off:
            remote_left = self._effect.remote - sum(burn[r] for r in self.cut_off if r < row)
            available = min(self.cubes[row], remote_left)
        else:
            available = self.cubes[row] + (self.room[row] if self._lasting.enrich else 0)
        return min(available, self.capacity - sum(burn))

    def lacking(self, burn: Amounts) -> Amounts:
        """For each row, the cubes to burn that its Mine does not hold."""
        return tuple(max(0, n - held) for n, held in zip(burn, self.cubes, strict=True))

    def electricity(self, mix: Mix) -> int:
        per_cube = ELECTRICITY_PER_URANIUM + self._lasting.electricity_per_uranium
        extra = self._effect.electricity + self._lasting.electricity
        return per_cube * sum(mix.burn) + sum(mix.coal) + len(self.coal_mines) + extra

    def fees(self, burn: Amounts) -> int:
        """The cubes that need a rival's Turbine, at 1 Thaler each."""
        return max(0, sum(burn) - self.free_capacity)

    def cost(self, mix: Mix) -> Cost:
        if self._lasting.flat_coal_price:
            price = sum(mix.coal)
        else:
            imports = zip(self.wagons, mix.coal, strict=True)
            price = sum(import_coal(replace(wagons), n) for wagons, n in imports if n)
        for_coal = max(0, price - self._lasting.coal_discount)
        thaler = max(0, for_coal + self.fees(mix.burn) - self._effect.discount)
        return Cost(thaler=thaler, workers=sum(mix.enrich))

    def mixes(self, need: int, begun: Mix) -> Iterator[Mix]:
        """Every affordable way to complete a mix so that it meets the need.

        No coal and no bought cube is added beyond what it takes, since more never costs less.
        """
        for burn in self._burns(begun.burn):
            lacking = self.lacking(burn)
            enrich = begun.enrich + lacking[len(begun.enrich) :]
            burning = sum(burn) - sum(lacking)
            missing = max(0, need - self.electricity(Mix(burn, begun.coal)))
            for more_coal in _splits(missing, self.reaches_coal[len(begun.coal) :]):
                mix = Mix(burn, begun.coal + more_coal, enrich)
                if can_afford(self._state, self._seat, self.cost(mix), burning):
                    yield mix

    def _burns(self, begun: Amounts) -> Iterator[Amounts]:
        if len(begun) == len(self.cubes):
            yield begun
            return
        for amount in range(self.most_to_burn(begun) + 1):
            yield from self._burns((*begun, amount))


def _splits(coal: int, reachable: list[bool]) -> Iterator[Amounts]:
    """Every way to get exactly this much coal from the areas that are reachable."""
    amounts = product(*(range(coal + 1) if area else (0,) for area in reachable))
    return (split for split in amounts if sum(split) == coal)
