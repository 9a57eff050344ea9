"""The cheapest way for a seat to energize each Building, found by trying every fuel mix."""

from collections.abc import Iterator, Sequence

from nucleum.oracle.energize import plants_for, targets
from nucleum.oracle.fuel import Mix, Supply, needs_no_lines
from nucleum.oracle.networks import lines, shortest_ways
from nucleum.oracle.state import Built, State
from nucleum.results import EnergizeOption, Route
from nucleum.rules.effects import Energize


def energize_options(state: State, seat: int, effect: Energize) -> list[EnergizeOption]:
    by_site = {target.site.name: target for target in targets(state, seat)}
    in_order = [by_site[site] for site in state.box.urban_sites if site in by_site]
    return [option for target in in_order if (option := _cheapest(state, seat, effect, target))]


def _cheapest(state: State, seat: int, effect: Energize, target: Built) -> EnergizeOption | None:
    plants, need = plants_for(state, seat, target), target.building.need
    supplies = {plant: Supply(state, seat, effect, plant) for plant in plants}
    ways = [(plant, mix) for plant in plants for mix in supplies[plant].mixes(need, Mix((), ()))]
    if not ways:
        return None

    def rank(way: tuple[str, Mix]) -> tuple[int, ...]:
        plant, mix = way
        cost = supplies[plant].cost(mix).thaler
        earliest_sources = (-amount for amount in (*mix.burn, *mix.coal))
        return cost, sum(mix.burn), sum(mix.coal), plants.index(plant), *earliest_sources

    plant, mix = min(ways, key=rank)
    areas = [area.name for area in state.ruleset.map.coal_areas]
    return EnergizeOption(
        building=target.building.name,
        site=target.site.name,
        need=need,
        plant=plant,
        uranium=mix.burn,
        coal=dict(zip(areas, mix.coal, strict=True)),
        fees=supplies[plant].fees(mix.burn),
        cost=supplies[plant].cost(mix).thaler,
        routes=tuple(_routes(state, seat, target, plant, mix)),
    )


def _routes(state: State, seat: int, target: Built, plant: str, mix: Mix) -> Iterator[Route]:
    def way(starts: Sequence[str], end: str) -> tuple[str, ...]:
        if needs_no_lines(state, seat) and end not in starts:
            return starts[0], end
        return shortest_ways(starts, lines(state))[end]

    for area, amount in zip(state.ruleset.map.coal_areas, mix.coal, strict=True):
        if amount:
            yield Route("coal", way(area.cities, plant))
    for row, cubes in enumerate(mix.burn, 1):
        if cubes:
            yield Route("uranium", way([state.players[seat].mines[row].site.city], plant))
    yield Route("electricity", way([plant], target.site.city))
