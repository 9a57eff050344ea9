"""The map as a Baron reads and changes it."""

from collections.abc import Iterable, Sequence

from nucleum.oracle.fuel import import_coal
from nucleum.oracle.holdings import change
from nucleum.oracle.networks import joined_to, lines, network_cities, networks, own_lanes
from nucleum.oracle.railways import half_facing, steps_for_matches
from nucleum.oracle.solo.view import SupplyView
from nucleum.oracle.state import Built, Mine, Railway
from nucleum.rules.ruleset import Lane, Link


class MapTable(SupplyView):
    @property
    def buildings(self) -> int:
        return self._sites_of(self._player.buildings)

    @property
    def industry(self) -> int:
        return self._numbers.industry_sites.bits(s.name for s in self._player.industry_sites())

    @property
    def presence(self) -> int:
        return self._numbers.cities.bits(network_cities(self._state, self.seat))

    @property
    def player_presence(self) -> int:
        return self._numbers.cities.bits(network_cities(self._state, 0))

    @property
    def networks(self) -> list[int]:
        return [self._numbers.cities.bits(each) for each in networks(self._state, self.seat)]

    @property
    def grids(self) -> list[int]:
        return self._around_plants(lines(self._state))

    @property
    def fuel_grids(self) -> list[int]:
        return self._around_plants([*lines(self._state), *own_lanes(self._state, self.seat)])

    @property
    def neutral(self) -> int:
        return self._sites_of(self._state.board.neutral)

    @property
    def energized(self) -> int:
        return self._sites_of(built for built in self._state.buildings() if built.energized)

    @property
    def taken_urban(self) -> int:
        rubble = self._numbers.urban_sites.bits(self._state.board.urban_rubble)
        return rubble | self._sites_of(self._state.buildings())

    @property
    def taken_industry(self) -> int:
        built = {site.name for player in self._state.players for site in player.industry_sites()}
        return self._numbers.industry_sites.bits(built | self._state.board.industry_rubble)

    @property
    def first_mining_rubble(self) -> int | None:
        return self._numbers.industry_sites.find(self._solo.first_mining_rubble)

    @property
    def laid(self) -> int:
        return self._numbers.rail_spaces.bits(self._state.railways())

    @property
    def nucleums(self) -> int:
        return self._numbers.plants.bits(self._state.board.nucleums)

    @property
    def wagons(self) -> list[tuple[int, int]]:
        return [(wagons.at_1, wagons.at_2) for wagons in self._state.board.coal.values()]

    @property
    def fleets(self) -> list[int]:
        lanes, state = self._numbers.lanes, self._state
        return [
            *(lanes.bits(p.boats) for p in state.players),
            lanes.bits(state.board.neutral_boats),
        ]

    def building_on(self, site: int) -> int:
        return self._numbers.buildings.index[self._built_on(site).building.name]

    def half(self, space: int, side: int) -> tuple[int, int]:
        railway = self._state.railways()[self._numbers.rail_spaces.names[space]]
        return railway.owner, self._numbers.colors.index[
            half_facing(self._state, railway, side).color
        ]

    def build(self, building: int, site: int) -> None:
        ruleset = self._state.ruleset
        built = Built(ruleset.buildings[building], ruleset.map.urban_sites[site])
        self._player.buildings.append(built)

    def industrialize(self, site: int, special: bool) -> None:
        player, place = self._player, self._state.ruleset.map.industry_sites[site]
        if place.piece == "coal_mine":
            change(self._state, self.seat, "industrialize", workers=-1)
            player.coal_mines[site] = place
        elif place.piece == "turbine":
            player.turbines[self._rows_left(player.turbines, extension=special)[0]] = place
        else:
            player.mines[self._rows_left(player.mines, extension=special)[0]] = Mine(place)
        if place.name == self._solo.first_mining_rubble:
            self._state.board.industry_rubble.discard(place.name)
            self._solo.first_mining_rubble = None

    def lay(self, tile: int, space: int, reversed: bool) -> None:
        name, place = self._numbers.tiles.names[tile], self._numbers.rail_spaces.names[space]
        self._baron.queue.remove(name)
        change(self._state, self.seat, "railway", workers=-1)
        self._player.railways[place] = Railway(self.seat, name, reversed)
        self._state.push(*steps_for_matches(self._state, self.seat, place))

    def place_boat(self, lane: int) -> None:
        self._player.boats.add(self._numbers.lanes.names[lane])

    def flip(self, site: int) -> None:
        self._built_on(site).energized = True

    def import_coal(self, area: int) -> None:
        import_coal(self._state.board.coal[self._numbers.areas.names[area]], 1)

    def _sites_of(self, buildings: Iterable[Built]) -> int:
        return self._numbers.urban_sites.bits(built.site.name for built in buildings)

    def _built_on(self, site: int) -> Built:
        name = self._numbers.urban_sites.names[site]
        return next(built for built in self._state.buildings() if built.site.name == name)

    def _around_plants(self, along: Sequence[Link | Lane]) -> list[int]:
        cities = self._numbers.cities
        return [cities.bits(joined_to(plant, along)) for plant in self._state.box.plants]
