"""Checks the map and its Setup cards."""

from nucleum.components.schema import MAX_CITIES, MAX_LINKS, MAX_SITES
from nucleum.editions.validation.checks import (
    check_count,
    check_distinct,
    check_known,
    check_numbers,
    check_range,
)
from nucleum.rules.places import Place, fault
from nucleum.rules.ruleset import Map


def check_map(world: Map) -> None:
    """The map fits the core, and everything on it refers to its cities."""
    place = ("maps", world.name)
    cities = [city.name for city in world.cities]
    check_count(cities, 2, MAX_CITIES, "cities", (*place, "cities"))
    check_distinct(cities, (*place, "cities"))
    _check_sites(world, cities, (*place, "cities"))
    _check_links(world, cities, (*place, "links"))
    _check_lanes(world, cities, (*place, "lanes"))
    _check_clockwise(world, (*place, "cities"))
    _check_coal(world, cities, (*place, "coal"))
    _check_setup_cards(world, cities, (*place, "setup_cards"))
    check_numbers(world, place)


def _check_sites(world: Map, cities: list[str], place: Place) -> None:
    check_count(world.urban_sites, 1, MAX_SITES, "urban sites", place)
    check_count(
        world.industry_sites, 0, MAX_SITES, "mining sites, Turbine spaces and Coal Mines", place
    )
    check_count(world.plants, 1, 6, "power plants", place)
    plants = [plant.city for plant in world.plants]
    check_distinct(plants, place)
    check_known(plants, cities, "city", place)
    for plant in world.plants:
        if plant.nucleum and plant.nucleum_space:
            raise fault((*place, plant.city), "a plant with a Nucleum has no space for another")
    for urban in world.urban_sites:
        check_known([urban.city], cities, "city", (*place, urban.name))
        if urban.red == bool(urban.icons):
            raise fault((*place, urban.name), "an urban site is red or shows icons")
    for site in world.industry_sites:
        check_known([site.city], cities, "city", (*place, site.name))
        if site.piece == "turbine":
            check_known([site.city], plants, "power plant in", (*place, site.name))
        if site.piece == "coal_mine" and site.red:
            raise fault((*place, site.name), "a Coal Mine is never red")


def _check_links(world: Map, cities: list[str], place: Place) -> None:
    check_count(world.links, 1, MAX_LINKS, "links", place)
    joined: dict[frozenset[str], str] = {}
    for link in world.links:
        at, ends = (*place, link.name), frozenset(link.between)
        check_known(link.between, cities, "city", at)
        check_count(link.spaces, 1, 3, "spaces", at)
        if len(ends) < 2:
            raise fault(at, "a link joins two different cities")
        if ends in joined:
            raise fault(at, f"{joined[ends]!r} already joins these cities")
        joined[ends] = link.name
    check_count(
        [s for link in world.links for s in link.spaces], 1, MAX_SITES, "railway spaces", place
    )


def _check_lanes(world: Map, cities: list[str], place: Place) -> None:
    check_count(world.lanes, 0, 8, "Shipping lanes", place)
    for i, lane in enumerate(world.lanes):
        at = (*place, lane.name)
        check_known(lane.between, cities, "city", at)
        if lane.between[0] == lane.between[1]:
            raise fault(at, "a lane joins two different cities")
        for other in world.lanes[:i]:
            if set(other.between) == set(lane.between):
                raise fault(at, f"{other.name!r} already joins these cities")
            if other.number == lane.number:
                raise fault((*at, "number"), f"{other.name!r} also has the number {lane.number}")


def _check_clockwise(world: Map, place: Place) -> None:
    for city in world.cities:
        ends = (end for link in world.links if city.name in link.between for end in link.between)
        if sorted(city.clockwise) != sorted(end for end in ends if end != city.name):
            raise fault((*place, city.name, "clockwise"), "must list each neighbour once")


def _check_coal(world: Map, cities: list[str], place: Place) -> None:
    check_count(world.coal_areas, 0, 2, "coal areas", place)
    for area in world.coal_areas:
        at = (*place, area.name, "cities")
        check_range(area.wagons, 0, 15, (*place, area.name, "wagons"))
        check_count(area.cities, 1, len(cities), "cities", at)
        check_distinct(area.cities, at)
        check_known(area.cities, cities, "city", at)


def _check_setup_cards(world: Map, cities: list[str], place: Place) -> None:
    check_count(world.setup_cards, 4, 16, "Setup cards", place)
    with_space = [plant.city for plant in world.plants if plant.nucleum_space]
    for card in world.setup_cards:
        at = (*place, card.name)
        check_known([card.nucleum], with_space, "Nucleum space in", (*at, "nucleum"))
        check_known([card.neutral] if card.neutral else [], cities, "city", (*at, "neutral"))
        for field, most in (("urban_rubble", 16), ("mining_rubble", 8), ("coal_mine_rubble", 4)):
            check_count(getattr(card, field), 0, most, "cities", (*at, field))
            check_known(getattr(card, field), cities, "city", (*at, field))
        check_known(card.boats, [lane.name for lane in world.lanes], "lane", (*at, "boats"))
        check_distinct(card.boats, (*at, "boats"))
