"""The Baron's Energize action. It counts no electricity: a source of fuel is enough."""

from nucleum.baron.baron import Baron
from nucleum.baron.bits import Bits, bits, members
from nucleum.baron.develop import take_tiles
from nucleum.baron.patrons import CHIEF_MINER
from nucleum.rules.solo import Job

_NO_TARGET = "no Building is joined to a power plant with fuel"


def energize(baron: Baron) -> None:
    if not baron.is_available(Job.ENERGIZE):
        baron.forfeit("Energize", "it has no Thaler")
    elif _energize_one(baron, baron.table.buildings | baron.table.neutral):
        baron.table.pay("energize", 1)
    else:
        baron.forfeit("Energize", _NO_TARGET)


def energize_for_free(baron: Baron) -> None:
    if not _energize_one(baron, baron.table.buildings | baron.table.neutral):
        baron.forfeit("Energize", _NO_TARGET)


def energize_new_building(baron: Baron, site: int) -> None:
    """The Scholar's: free; or else a Develop for one tile."""
    if not _energize_one(baron, baron.table.buildings & 1 << site):
        baron.note("develops", rule="the Scholar cannot energize its new Building")
        take_tiles(baron, 1)


def import_coal(baron: Baron, city: int) -> None:
    """One coal for the plant in this city: the cheapest, from the area with most at that price."""
    table, atlas = baron.table, baron.atlas
    grids = zip(atlas.plants, table.fuel_grids, strict=True)
    fuel = next((grid for plant, grid in grids if plant == city), 0)
    stocks = {
        area: (1, -at_1) if at_1 else (2, -at_2)
        for area, (at_1, at_2) in enumerate(table.wagons)
        if atlas.area_cities[area] & fuel and (at_1 or at_2)
    }
    if not stocks:
        return
    best = min(stocks.values())
    tied = [area for area in stocks if stocks[area] == best]
    area = baron.draw("draw_area", tied)
    table.import_coal(area)
    rule = "by lot" if len(tied) > 1 else "the most wagons at the lowest price"
    baron.note("imports 1 coal from {}", atlas.area_names[area], rule=rule)


def _energize_one(baron: Baron, among: Bits) -> bool:
    """Energize the Building that the Baron prefers among these, if it can reach any."""
    table, atlas = baron.table, baron.atlas
    mines = table.industry & ~atlas.turbine_spaces
    sources = atlas.coal_cities | atlas.industry.cities_of(mines)
    fuel_grids = table.fuel_grids
    grids = [
        grid if fuel & sources else 0 for grid, fuel in zip(table.grids, fuel_grids, strict=True)
    ]
    powered = 0
    for grid in grids:
        powered |= grid
    sites = among & ~table.energized & atlas.urban.in_cities(powered)
    if not sites:
        return False

    site = _target(baron, sites)
    why, city = baron.rule or "the only Building in reach", atlas.urban.city[site]
    baron.rule = None
    plant, vp = _plant(baron, [plant for plant, grid in enumerate(grids) if grid >> city & 1])
    face = baron.faces.buildings[table.building_on(site)]
    table.flip(site)
    table.set_acted(True)
    if fuel_grids[plant] & atlas.coal_cities:
        for _ in range(1 if table.neutral >> site & 1 else face.level):
            table.push(Job.IMPORT_COAL, atlas.plants[plant])
    words = face.name, atlas.urban.names[site], atlas.city_names[atlas.plants[plant]], vp
    rule = f"{why}; for the plant, {baron.rule}" if baron.rule else why
    baron.note("energizes {} on {} from {} for {} VP", *words, rule=rule)
    table.gain("energize", vp=vp)
    return True


def _target(baron: Baron, sites: Bits) -> int:
    table, urban = baron.table, baron.atlas.urban
    faces = {site: baron.faces.buildings[table.building_on(site)] for site in members(sites)}
    own = sites & table.buildings
    if government := own & bits(site for site, face in faces.items() if face.government):
        sites = baron.prefer(sites, government, "its own Government Building comes first")
    elif own:
        sites = baron.prefer(sites, own, "its own Building comes before a Neutral one")
        lowest = min(faces[site].need for site in members(own))
        easiest = bits(site for site, face in faces.items() if face.need == lowest)
        sites = baron.prefer(sites, easiest, "its own Building with the lowest requirement")
    sites &= urban.in_cities(1 << baron.pick_city(urban.cities_of(sites)))
    if sites.bit_count() > 1:
        last = "the first with the lowest requirement in that city"
        baron.rule = f"{baron.rule}, then {last}" if baron.rule else last
    return min(members(sites), key=lambda site: faces[site].need)


def _plant(baron: Baron, plants: list[int]) -> tuple[int, int]:
    """The plant that the Baron uses, and the VP that it scores."""
    atlas = baron.atlas
    by_city = {atlas.plants[plant]: (plant, _vp(baron, plant)) for plant in plants}
    cities = baron.prefer(bits(by_city), baron.table.presence, "it is in its network")
    most = max(by_city[city][1] for city in members(cities))
    best = bits(city for city, (_, vp) in by_city.items() if vp == most)
    return by_city[baron.pick_city(baron.prefer(cities, best, "it scores most"))]


def _vp(baron: Baron, plant: int) -> int:
    """Its Turbines in the network that holds the plant; with a Nucleum, its Mines there too."""
    table, atlas = baron.table, baron.atlas
    network = next((cities for cities in table.networks if cities >> atlas.plants[plant] & 1), 0)
    near = table.industry & atlas.industry.in_cities(network)
    if not table.nucleums >> plant & 1:
        return (near & atlas.turbine_spaces).bit_count()
    if baron.patron == CHIEF_MINER:
        everywhere = table.industry & atlas.mining_sites
        return (near & ~atlas.mining_sites).bit_count() + 2 * everywhere.bit_count()
    return near.bit_count()
