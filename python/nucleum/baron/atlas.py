"""The map as the Baron reads it: indices and bit sets, worked out once for a ruleset."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from nucleum.baron.bits import Bits, bits, members
from nucleum.rules.ruleset import Map
from nucleum.rules.terms import Color

_Thing = TypeVar("_Thing")

COLORS = tuple(Color)
WILD = COLORS.index(Color.WILD)


def where(things: Iterable[_Thing], test: Callable[[_Thing], object]) -> Bits:
    return bits(index for index, thing in enumerate(things) if test(thing))


class Sites:
    """The urban sites or the industry sites, with the way to their cities and back."""

    def __init__(self, names: Sequence[str], cities: Sequence[int]) -> None:
        self.names, self.city = names, cities
        # A game asks about the same few sets again and again.
        self.in_cities = lru_cache(4096)(self._in_cities)
        self.cities_of = lru_cache(4096)(self._cities_of)

    def _in_cities(self, cities: Bits) -> Bits:
        return where(self.city, lambda city: cities >> city & 1)

    def _cities_of(self, sites: Bits) -> Bits:
        return bits(self.city[site] for site in members(sites))


class Link(NamedTuple):
    name: str
    ends: tuple[int, int]
    cities: Bits
    spaces: Bits
    first_space: int
    last_space: int


class Atlas:
    def __init__(self, world: Map) -> None:
        city = {town.name: index for index, town in enumerate(world.cities)}
        self.city_names = list(city)
        self.city_numbers = [town.number for town in world.cities]
        self.city_colors = [COLORS.index(town.color) for town in world.cities]
        self.clockwise = [[city[name] for name in town.clockwise] for town in world.cities]
        self.all_cities = bits(city.values())
        self.praha = where(world.cities, lambda town: town.name == "Praha")

        urban, industry = world.urban_sites, world.industry_sites
        self.urban = Sites([s.name for s in urban], [city[s.city] for s in urban])
        self.red_urban = where(urban, lambda site: site.red)
        self.one_icon = where(urban, lambda site: len(site.icons) == 1)
        self.industry = Sites([s.name for s in industry], [city[s.city] for s in industry])
        self.red_industry = where(industry, lambda site: site.red)
        self.mining_sites = where(industry, lambda site: site.piece == "mine")
        self.turbine_spaces = where(industry, lambda site: site.piece == "turbine")
        self.coal_mines = where(industry, lambda site: site.piece == "coal_mine")
        self.bonuses = [site.bonus for site in industry]

        self.plants = [city[plant.city] for plant in world.plants]
        self.fixed_nucleums = where(world.plants, lambda plant: plant.nucleum)
        self.area_names = [area.name for area in world.coal_areas]
        self.area_cities = [bits(map(city.__getitem__, a.cities)) for a in world.coal_areas]
        self.coal_cities = bits(city[name] for area in world.coal_areas for name in area.cities)
        self.lanes = world.lanes
        self.card_names = [card.name for card in world.setup_cards]
        self.card_cities = [city.get(card.neutral or "") for card in world.setup_cards]

        self.space_names = [space.name for link in world.links for space in link.spaces]
        self.links: list[Link] = []
        start = 0
        for link in world.links:
            ends, stop = (city[link.between[0]], city[link.between[1]]), start + len(link.spaces)
            spaces = bits(range(start, stop))
            self.links.append(Link(link.name, ends, bits(ends), spaces, start, stop - 1))
            start = stop
        self.long_links = [link for link in self.links if link.first_space != link.last_space]
        self.short_links = [link for link in self.links if link.first_space == link.last_space]

    def plant_cities(self, plants: Bits) -> Bits:
        return bits(self.plants[plant] for plant in members(plants))
