"""The cheapest way for a seat to energize each Building, found by trying every fuel mix."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from nucleum.formats.results import EnergizeOption, Route
from nucleum.oracle.buildings import Target, targets
from nucleum.oracle.energize import Energizing, seats_to_copy
from nucleum.oracle.fuel import Mix, Supply
from nucleum.oracle.networks import lines, own_lanes, shortest_ways
from nucleum.oracle.state import State
from nucleum.rules.effects import Energize
from nucleum.rules.ruleset import Lane, Link


class _Source(NamedTuple):
    copied: int | None
    plant: str
    supply: Supply


def energize_options(state: State, seat: int, effect: Energize) -> list[EnergizeOption]:
    by_name = {target.name: target for target in targets(state, seat)}
    names = [name for name in (*state.box.urban_sites, *state.box.buildings) if name in by_name]
    return [option for name in names if (option := _cheapest(state, seat, effect, by_name[name]))]


def _sources(state: State, seat: int, effect: Energize, target: Target) -> Iterator[_Source]:
    for copied in seats_to_copy(state, seat) or (None,):
        action = Energizing(seat, effect, copied, (target.name,))
        for plant in action.plants(state):
            yield _Source(copied, plant, replace(action, plant=plant).supply(state))


def _cheapest(state: State, seat: int, effect: Energize, target: Target) -> EnergizeOption | None:
    sources, need = list(_sources(state, seat, effect, target)), target.building.need
    ways = [(source, mix) for source in sources for mix in source.supply.mixes(need, Mix())]
    if not ways:
        return None

    def rank(way: tuple[_Source, Mix]) -> tuple[int, ...]:
        source, mix = way
        cost = source.supply.cost(mix)
        amounts = cost.thaler, cost.workers, sum(mix.burn), sum(mix.coal)
        earliest_rows_and_areas = (-amount for amount in (*mix.burn, *mix.coal))
        return *amounts, sources.index(source), *earliest_rows_and_areas

    source, mix = min(ways, key=rank)
    areas = [area.name for area in state.ruleset.map.coal_areas]
    return EnergizeOption(
        building=target.building.name,
        site=target.site,
        need=need,
        plant=source.plant,
        uranium=mix.burn,
        coal=dict(zip(areas, mix.coal, strict=True)),
        fees=source.supply.fees(mix.burn),
        cost=source.supply.cost(mix).thaler,
        routes=tuple(_routes(state, seat, target, source, mix)),
        workers=sum(mix.enrich),
        copied=source.copied,
    )


def _routes(state: State, seat: int, target: Target, source: _Source, mix: Mix) -> Iterator[Route]:
    def way(starts: Sequence[str], end: str, along: Sequence[Link | Lane]) -> tuple[str, ...]:
        # A seat that needs no lines may have none to follow.
        return shortest_ways(starts, along).get(end, (starts[0], end))

    plant = source.plant
    for_fuel: list[Link | Lane] = [*lines(state), *own_lanes(state, seat)]
    for area, amount in zip(state.ruleset.map.coal_areas, mix.coal, strict=True):
        if amount:
            yield Route("coal", way(area.cities, plant, for_fuel))
    for city in source.supply.coal_mines:
        yield Route("coal", way([city], plant, for_fuel))
    for row, cubes in enumerate(mix.burn, 1):
        if cubes:
            city = state.players[seat].mines[row].site.city
            yield Route("uranium", way([city], plant, for_fuel))
    yield Route("electricity", way([plant], target.city, lines(state)))
