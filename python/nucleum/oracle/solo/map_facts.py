"""The facts about the map, and the links from one thing to another."""

from collections.abc import Callable

from nucleum.oracle.solo import rails
from nucleum.oracle.solo.context import Context
from nucleum.oracle.solo.facts import Answers
from nucleum.rules.baron.nodes import Kind, Link
from nucleum.rules.notation import effect_text

ALSO_NEEDS: dict[str, tuple[Kind, ...]] = {
    "site.in_city": ("city",),
    "site.suits_building": ("building",),
    "industry.with_plant": ("plant",),
    "plant.joined_to_site": ("site",),
    "rail.matches": ("tile",),
    "rail.bearing": ("city",),
    "way.matches": ("tile", "rail"),
    "way.meets_own_tile": ("tile", "rail"),
    "way.meets_city": ("tile", "rail"),
    "way.half": ("tile", "rail"),
    "area.reached": ("city",),
}
"""The kinds that a fact or a link needs besides its own."""


def is_empty_site(context: Context, site: str) -> bool:
    return site not in context.cache.buildings and site not in context.board.urban_rubble


def _suits(context: Context, site: str, building: str) -> bool:
    icons = context.box.buildings[building].icons
    return any(icon in icons for icon in context.box.urban_sites[site].icons)


def _is_with_plant(context: Context, site: str, plant: str) -> bool:
    both = {context.box.industry_sites[site].city, plant}
    return any(both <= network for network in context.cache.networks)


def _reaches_area(context: Context, area: str, city: str) -> bool:
    entries = next(
        each.cities for each in context.state.ruleset.map.coal_areas if each.name == area
    )
    return any(entry in context.cache.fuel_grids.get(city, ()) for entry in entries)


def _reaches_own_mine(context: Context, plant: str) -> bool:
    mines = (site for site in context.player.industry_sites() if site.piece != "turbine")
    return any(mine.city in context.cache.fuel_grids[plant] for mine in mines)


def _is_beside_network(context: Context, rail: str) -> bool:
    cities = rails.cities_beside(context, rail)
    return any(network.intersection(cities) for network in context.cache.settled_networks)


def _is_within_network(context: Context, rail: str) -> bool:
    cities = context.box.link_of[rail].between
    return any(network.issuperset(cities) for network in context.cache.settled_networks)


def _meets(neighbour: rails.Neighbour) -> Callable[[Context, str, str, str], bool]:
    def answer(context: Context, way: str, tile: str, rail: str) -> bool:
        match = rails.only_match(context, way, tile, rail)
        return match is not None and match.meets == neighbour

    return answer


def _boats(context: Context, lane: str) -> int:
    owned = sum(lane in player.boats for player in context.state.players)
    return owned + context.board.neutral_boats.count(lane)


MAP_FACTS: Answers = {
    "site.order": lambda s, site: s.things["site"].index(site),
    "site.red": lambda s, site: s.box.urban_sites[site].red,
    "site.one_icon": lambda s, site: len(s.box.urban_sites[site].icons) == 1,
    "site.empty": is_empty_site,
    "site.own": lambda s, site: any(built.site.name == site for built in s.player.buildings),
    "site.neutral": lambda s, site: any(built.site.name == site for built in s.board.neutral),
    "site.energized": lambda s, site: (
        site in s.cache.buildings and s.cache.buildings[site].energized
    ),
    "site.in_city": lambda s, site, city: s.box.urban_sites[site].city == city,
    "site.suits_building": _suits,
    "site.is_subject": lambda s, site: site == getattr(s.step, "site", None),
    "site.has_icon": lambda s, site, *icons: bool({*icons} & {*s.box.urban_sites[site].icons}),
    "industry.mine": lambda s, site: s.box.industry_sites[site].piece == "mine",
    "industry.turbine": lambda s, site: s.box.industry_sites[site].piece == "turbine",
    "industry.coal_mine": lambda s, site: s.box.industry_sites[site].piece == "coal_mine",
    "industry.red": lambda s, site: s.box.industry_sites[site].red,
    "industry.bonus": lambda s, site: s.box.industry_sites[site].bonus,
    "industry.empty": lambda s, site: site not in s.cache.taken_industry,
    "industry.own": lambda s, site: any(own.name == site for own in s.player.industry_sites()),
    "industry.first_rubble": lambda s, site: site == s.solo.first_mining_rubble,
    "industry.with_plant": _is_with_plant,
    "city.in_network": lambda s, city: city in s.cache.cities,
    "city.in_players_network": lambda s, city: city in s.cache.players_cities,
    "city.has_own_building": lambda s, city: any(b.site.city == city for b in s.player.buildings),
    "city.has_nucleum": lambda s, city: city in s.board.nucleums,
    "city.has_printed_nucleum": lambda s, city: city in s.box.plants and s.box.plants[city].nucleum,
    "plant.has_nucleum": lambda s, plant: plant in s.board.nucleums,
    "plant.joined_to_site": lambda s, plant, site: (
        s.box.urban_sites[site].city in s.cache.grids[plant]
    ),
    "plant.reaches_coal": lambda s, plant: any(
        _reaches_area(s, area, plant) for area in s.things["area"]
    ),
    "plant.reaches_own_mine": _reaches_own_mine,
    "rail.single": lambda s, rail: len(s.box.link_of[rail].spaces) == 1,
    "rail.last_gap": lambda s, rail: rails.gaps(s, rail) == [rail],
    "rail.link_empty": lambda s, rail: len(rails.gaps(s, rail)) == len(s.box.link_of[rail].spaces),
    "rail.beside_network": _is_beside_network,
    "rail.within_network": _is_within_network,
    "rail.matches": rails.most_matches,
    "rail.bearing": rails.bearing,
    "way.matches": lambda s, way, tile, rail: len(rails.matches(s, way, tile, rail)),
    "way.meets_own_tile": _meets("own tile"),
    "way.meets_city": _meets("city"),
    "lane.boats": _boats,
    "lane.own": lambda s, lane: lane in s.player.boats,
    "lane.players": lambda s, lane: lane in s.state.players[0].boats,
    "area.reached": _reaches_area,
    "area.wagons_at_1": lambda s, area: s.board.coal[area].at_1,
    "area.wagons_at_2": lambda s, area: s.board.coal[area].at_2,
}


def building_on(context: Context, site: str) -> str | None:
    built = context.cache.buildings.get(site)
    return built.building.name if built else None


def next_tile(context: Context, tile: str | None) -> str | None:
    queue = context.baron.queue
    return queue[queue.index(tile) + 1] if tile is not None and tile in queue[:-1] else None


def _matched_half(context: Context, way: str, tile: str, rail: str) -> str | None:
    match = rails.only_match(context, way, tile, rail)
    return effect_text(match.effect) if match else None


CITY_OF: dict[Kind, Callable[[Context, str], str | None]] = {
    "site": lambda s, site: s.box.urban_sites[site].city,
    "industry": lambda s, site: s.box.industry_sites[site].city,
    "plant": lambda _, plant: plant,
    "setup_card": lambda s, card: s.box.setup_cards[card].neutral,
}

LINKS: dict[Link, tuple[Kind, Callable[..., str | None]]] = {
    "site.city": ("city", CITY_OF["site"]),
    "industry.city": ("city", CITY_OF["industry"]),
    "plant.city": ("city", CITY_OF["plant"]),
    "setup_card.city": ("city", CITY_OF["setup_card"]),
    "site.building": ("building", building_on),
    "tile.next": ("tile", next_tile),
    "way.half": ("half", _matched_half),
}
"""The kind at each link's end, and how to find the thing."""
