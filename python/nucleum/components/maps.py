"""Turns entries into the map for a player count."""

import math
from functools import partial
from typing import Literal

from nucleum.components.loading import Components
from nucleum.components.names import Names, link_ends
from nucleum.components.pieces import EffectReader
from nucleum.components.schema import Box, CityEntry, MapEntry
from nucleum.components.setup_cards import make_setup_card
from nucleum.components.sites import industry_sites, urban_sites
from nucleum.errors import each_of
from nucleum.rules.effects import Gain
from nucleum.rules.places import Place, fault
from nucleum.rules.ruleset import City, CoalArea, Lane, Link, Map, Plant, RailSpace

_LENGTHS: tuple[Literal["1", "2", "3"], ...] = ("1", "2", "3")


def make_map(components: Components, effects: EffectReader, seats: int) -> Map:
    """The one map for this many seats, with its wagons, Rubble and Setup cards resolved."""
    box = components.box
    name = _map_name(box, seats)
    entry, place = box.maps[name], ("maps", name)
    cities = Names(f"city on {name} named", entry.cities)
    towns = [(city, town, (*place, "cities", city)) for city, town in entry.cities.items()]
    links = each_of(partial(_link, n, entry, cities, (*place, "links", n)) for n in entry.links)
    lanes = each_of(partial(_lane, n, entry, cities, (*place, "lanes", n)) for n in entry.lanes)
    plants = tuple(filter(None, (_plant(city, town, effects, at) for city, town, at in towns)))
    for _, town, at in towns:
        # A built-in list may name a city that the corrections removed; a user's list may not.
        if (*at, "clockwise") in components.corrected:
            cities.find_all(town.clockwise, (*at, "clockwise"))
    deck = Names("deck", box.setup_cards).find(entry.setup_cards, (*place, "setup_cards"))
    return Map(
        name=name,
        cities=tuple(
            City(
                name=city,
                number=town.number,
                color=town.color,
                vp_multiplier=town.vp_multiplier,
                at=town.at,
                clockwise=_clockwise(city, entry, links, cities),
                region=town.region or None,
            )
            for city, town in entry.cities.items()
        ),
        urban_sites=tuple(s for city, town, at in towns for s in urban_sites(city, town, at)),
        industry_sites=tuple(
            site for city, town, at in towns for site in industry_sites(city, town, seats, at)
        ),
        plants=plants,
        links=links,
        coal_areas=tuple(
            CoalArea(
                name=area,
                wagons=max(0, coal.wagons - (seats == 3 and coal.fewer_for_3)),
                cities=cities.find_all(coal.cities, (*place, "coal", area, "cities")),
                at=coal.at,
            )
            for area, coal in entry.coal.items()
        ),
        setup_cards=each_of(
            partial(
                make_setup_card,
                card,
                text,
                seats,
                entry,
                cities,
                lanes,
                ("setup_cards", deck, card),
            )
            for card, text in box.setup_cards[deck].items()
        ),
        lanes=lanes,
    )


def _map_name(box: Box, seats: int) -> str:
    names = [name for name, entry in box.maps.items() if seats in entry.players]
    if not names:
        raise fault(("maps",), f"no map is for {seats} players")
    if len(names) > 1:
        raise fault(
            ("maps", names[1], "players"),
            f"{names[0]!r} is also for {seats} players; remove it or change its players",
        )
    return names[0]


def _ends(name: str, cities: Names, place: Place) -> tuple[str, str]:
    readings = list(link_ends(name))
    if not readings:
        raise fault(place, "a link or lane is named after its two cities, as 'Leipzig-Riesa'")
    ends = max(readings, key=lambda pair: sum(cities.get(end) is not None for end in pair))
    return cities.find(ends[0], place), cities.find(ends[1], place)


def _lane(name: str, entry: MapEntry, cities: Names, place: Place) -> Lane:
    ends = _ends(name, cities, place)
    return Lane(name="-".join(ends), number=entry.lanes[name].number, between=ends)


def _link(name: str, entry: MapEntry, cities: Names, place: Place) -> Link:
    first, second = _ends(name, cities, place)
    spaces = entry.links[name].spaces
    reward = entry.inauguration.get(_LENGTHS[len(spaces) - 1])
    return Link(
        name=f"{first}-{second}",
        between=(first, second),
        spaces=tuple(
            RailSpace(
                name=f"{first}-{second} {n}",
                red=space.startswith("red"),
                reward=Gain(uranium=1) if space.endswith("+1") else None,
            )
            for n, space in enumerate(spaces, 1)
        ),
        inauguration=reward.vp_income if reward else 0,
        per_tile=reward is not None and reward.per == "tile",
    )


def _plant(city: str, entry: CityEntry, effects: EffectReader, place: Place) -> Plant | None:
    bonus = effects.optional(entry.nucleum_bonus, (*place, "nucleum_bonus"))
    if bonus and entry.plant != "nucleum":
        raise fault((*place, "nucleum_bonus"), "must be 'nothing' unless plant is 'nucleum'")
    if entry.plant != "none":
        return Plant(
            city=city,
            nucleum_space=entry.plant == "nucleum",
            bonus=bonus,
            nucleum=entry.plant == "experimental",
        )
    if entry.turbines:
        raise fault((*place, "turbines"), "must be empty in a city without a plant")
    return None


def _clockwise(
    city: str, entry: MapEntry, links: tuple[Link, ...], cities: Names
) -> tuple[str, ...]:
    """The neighbours in the listed order; if the list lacks one, by their bearing from the top."""
    neighbours = {end for link in links if city in link.between for end in link.between} - {city}
    named = dict.fromkeys(map(cities.get, entry.cities[city].clockwise))
    listed = tuple(name for name in named if name is not None and name in neighbours)
    if len(listed) == len(neighbours):
        return listed

    def bearing(other: str) -> float:
        (x, y), (other_x, other_y) = entry.cities[city].at, entry.cities[other].at
        # Rounded, so that cities in one direction tie on every platform.
        return round(math.atan2(other_x - x, y - other_y) % math.tau, 9)

    return tuple(sorted(sorted(neighbours), key=bearing))
