"""What is joined to what: a seat's networks, and the grid that carries fuel and electricity."""

from collections.abc import Iterable, Mapping

from nucleum.oracle.state import Player, Railway, State
from nucleum.rules.ruleset import Link


def is_line(link: Link, railways: Mapping[str, Railway]) -> bool:
    return all(space.name in railways for space in link.spaces)


def lines(state: State) -> list[Link]:
    """The links without an empty space, whoever owns them."""
    railways = state.railways()
    return [link for link in state.ruleset.map.links if is_line(link, railways)]


def shortest_ways(starts: Iterable[str], along: Iterable[Link]) -> dict[str, tuple[str, ...]]:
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


def joined_to(city: str, along: Iterable[Link]) -> frozenset[str]:
    """The city itself and all that these lines lead to."""
    return frozenset(shortest_ways([city], along))


def structure_cities(player: Player) -> list[str]:
    """The city of each of the player's Buildings, Mines and Turbines."""
    return [
        *(built.site.city for built in player.buildings),
        *(mine.site.city for mine in player.mines.values()),
        *(site.city for site in player.turbines.values()),
    ]


def network_cities(state: State, seat: int) -> set[str]:
    """Cities with a structure of the seat, or with unbroken track to one of its railways."""
    player, railways = state.players[seat], state.railways()
    cities = set(structure_cities(player))
    for own in player.railways:
        link = state.box.link_of[own]
        spaces = [space.name for space in link.spaces]
        index = spaces.index(own)
        for city, track in zip(link.between, (spaces[:index], spaces[index:]), strict=True):
            if all(space in railways for space in track):
                cities.add(city)
    return cities


def networks(state: State, seat: int) -> list[frozenset[str]]:
    """The seat's cities, grouped by the lines that it has a share in."""
    own = state.players[seat].railways
    shared = [line for line in lines(state) if any(space.name in own for space in line.spaces)]
    cities = network_cities(state, seat)
    found: list[frozenset[str]] = []
    for city in state.box.cities:
        if city in cities and not any(city in network for network in found):
            found.append(joined_to(city, shared))
    return found


def cities_to_build_in(state: State, seat: int, *, anywhere: bool) -> set[str]:
    """The seat's networks; the whole map for a seat with no piece on it."""
    cities = network_cities(state, seat)
    return set(state.box.cities) if anywhere or not cities else cities
