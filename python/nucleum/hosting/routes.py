"""The ways that an Energize's fuel and electricity take, as pieces of the map."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

import msgspec

from nucleum.editions.index import index_of
from nucleum.engine.game import Game
from nucleum.formats.pieces import coal_name, piece_id, plant_name
from nucleum.oracle.networks import shortest_ways
from nucleum.rules.actions import Action
from nucleum.rules.ruleset import Lane, Link


class Route(msgspec.Struct, frozen=True):
    carries: str
    """"coal", "uranium" or "electricity"."""
    pieces: list[str]
    """Their ids, from the source on. Where no line is needed and there is none, just the ends."""


def routes(game: Game, seat: int, choices: Sequence[Action]) -> Iterator[Route]:
    """For the choices that complete the Energize which the seat starts or has under way."""
    index, world, position = index_of(game.edition), game.ruleset.map, game.position
    own, begun = position.players[seat], position.action or {}
    laid = {railway.space for player in position.players for railway in player.railways}
    lines = [link for link in world.links if all(space.name in laid for space in link.spaces)]
    for_fuel: list[Link | Lane] = [*lines, *(x for x in world.lanes if x.name in own.boats)]
    city: str = next((each.plant for each in choices if each.plant), None) or begun["plant"]
    plant = plant_name(city)

    def route(carries: str, source: str, way: Iterable[str], goal: str) -> Route:
        return Route(carries, [piece_id(name) for name in (source, *way, goal)])

    for choice in choices:
        if choice.kind == "import" and choice.amount:
            area = next(area for area in world.coal_areas if area.name == choice.area)
            yield route("coal", coal_name(area.name), _way(area.cities, city, for_fuel), plant)
        elif choice.kind == "burn" and choice.amount:
            site = index.sites[next(mine.site for mine in own.mines if mine.row == choice.row)]
            yield route("uranium", site.name, _way([site.city], city, for_fuel)[1:], plant)
    for site in (index.sites[mine.site] for mine in own.coal_mines):
        if city in shortest_ways([site.city], for_fuel):
            yield route("coal", site.name, _way([site.city], city, for_fuel)[1:], plant)
    named = [c.site or c.building for c in choices if c.kind.startswith("power")]
    for target in (*begun.get("targets", ()), *named):
        # A Building on the player board counts as standing with the Presence marker.
        there = index.sites[target].city if target in index.sites else str(own.presence)
        goal = target if target in index.sites else there
        yield route("electricity", plant, _way([city], there, lines)[1:], goal)


def _way(starts: Iterable[str], goal: str, along: Sequence[Link | Lane]) -> list[str]:
    """The cities, spaces and lanes of a shortest way, without the goal."""
    names = []
    for here, there in pairwise(shortest_ways(starts, along).get(goal, ())):
        link = next(link for link in along if set(link.between) == {here, there})
        stops = [space.name for space in link.spaces] if isinstance(link, Link) else [link.name]
        names += [here, *(stops if link.between[0] == here else reversed(stops))]
    return names
