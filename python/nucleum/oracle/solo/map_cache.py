"""What a Baron's rules ask of the table again and again, each worked out once."""

from dataclasses import dataclass
from functools import cached_property

from nucleum.oracle.market import seen_tiles
from nucleum.oracle.networks import joined_to, lines, network_cities, networks, own_lanes
from nucleum.oracle.state import Built, Railway, State


@dataclass
class MapCache:
    """It holds until the next change to the map or the tiles."""

    state: State
    seat: int

    @cached_property
    def seen_tiles(self) -> set[str]:
        return seen_tiles(self.state)

    @cached_property
    def railways(self) -> dict[str, Railway]:
        return self.state.railways()

    @cached_property
    def buildings(self) -> dict[str, Built]:
        """Everyone's, by site."""
        return {built.site.name: built for built in self.state.buildings()}

    @cached_property
    def taken_industry(self) -> set[str]:
        built = {site.name for player in self.state.players for site in player.industry_sites()}
        return built | self.state.board.industry_rubble

    @cached_property
    def cities(self) -> set[str]:
        """Those of the Baron's networks."""
        return network_cities(self.state, self.seat)

    @cached_property
    def players_cities(self) -> set[str]:
        return network_cities(self.state, 0)

    @cached_property
    def networks(self) -> list[frozenset[str]]:
        return networks(self.state, self.seat)

    @cached_property
    def settled_networks(self) -> list[frozenset[str]]:
        """Those that hold one of the Baron's structures."""
        player = self.state.players[self.seat]
        cities = {built.site.city for built in player.buildings}
        cities.update(site.city for site in player.industry_sites())
        return [network for network in self.networks if network & cities]

    @cached_property
    def grids(self) -> dict[str, frozenset[str]]:
        """For each plant, the cities to which lines of any owner join it."""
        along = lines(self.state)
        return {plant: joined_to(plant, along) for plant in self.state.box.plants}

    @cached_property
    def fuel_grids(self) -> dict[str, frozenset[str]]:
        """For each plant, the cities to which lines and the Baron's Boats join it."""
        state = self.state
        ways, lanes = lines(state), own_lanes(state, self.seat)
        return {plant: joined_to(plant, [*ways, *lanes]) for plant in state.box.plants}
