"""What is joined to what: a seat's networks, and the grids that carry fuel and electricity."""

from collections.abc import Iterable, Mapping

from nucleum.oracle.abilities import modifiers
from nucleum.oracle.state import Railway, State
from nucleum.rules.ruleset import Lane, Link


def is_line(link: Link, railways: Mapping[str, Railway]) -> bool:
    return all(space.name in railways for space in link.spaces)


def lines(state: State) -> list[Link]:
    """The links without an empty space, whoever owns them."""
    railways = state.railways()
    begun = (link for link in state.ruleset.map.links if link.spaces[0].name in railways)
    return [link for link in begun if is_line(link, railways)]


def own_lanes(state: State, seat: int) -> list[Lane]:
    """The Shipping lanes with a Boat of the seat."""
    return [lane for lane in state.ruleset.map.lanes if lane.name in state.players[seat].boats]


def shortest_ways(
    starts: Iterable[str], along: Iterable[Link | Lane]
) -> dict[str, tuple[str, ...]]:
    """For each city that can be reached, a shortest way to it from one of the starts."""
    neighbours: dict[str, list[str]] = {}
    for first, second in (link.between for link in along):
        neighbours.setdefault(first, []).append(second)
        neighbours.setdefault(second, []).append(first)
    ways: dict[str, tuple[str, ...]] = {city: (city,) for city in starts}
    queue = list(ways)
    for city in queue:
        for neighbour in neighbours.get(city, ()):
            if neighbour not in ways:
                ways[neighbour] = (*ways[city], neighbour)
                queue.append(neighbour)
    return ways


def joined_to(city: str, along: Iterable[Link | Lane]) -> frozenset[str]:
    """The city itself and all that these lines and lanes lead to."""
    return frozenset(shortest_ways([city], along))


def _network_railways(state: State, seat: int) -> Mapping[str, Railway]:
    shared = modifiers(state, seat).shared_railways
    return state.railways() if shared else state.players[seat].railways


def network_cities(state: State, seat: int) -> set[str]:
    """Cities with a structure or a Boat of the seat, or with unbroken track to its railways."""
    player, railways = state.players[seat], state.railways()
    cities = {built.site.city for built in player.buildings}
    cities.update(site.city for site in player.industry_sites())
    cities.update(city for lane in own_lanes(state, seat) for city in lane.between)
    for own in _network_railways(state, seat):
        link = state.box.link_of[own]
        spaces = [space.name for space in link.spaces]
        index = spaces.index(own)
        for city, track in zip(link.between, (spaces[:index], spaces[index:]), strict=True):
            if city not in cities and all(space in railways for space in track):
                cities.add(city)
    return cities


def networks(state: State, seat: int) -> list[frozenset[str]]:
    """The seat's cities, grouped by its Boats and the lines that it has a share in."""
    own = _network_railways(state, seat)
    shared = [line for line in lines(state) if any(space.name in own for space in line.spaces)]
    cities, lanes = network_cities(state, seat), own_lanes(state, seat)
    found: list[frozenset[str]] = []
    for city in state.box.cities:
        if city in cities and not any(city in network for network in found):
            found.append(joined_to(city, [*shared, *lanes]))
    return found


def cities_to_build_in(state: State, seat: int, *, anywhere: bool) -> set[str]:
    """The seat's networks; the whole map for a seat that has none."""
    cities = network_cities(state, seat)
    return cities if cities and not anywhere else set(state.box.cities)
