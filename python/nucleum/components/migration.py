"""Keeps corrections that were written for one revision from clashing with another's maps.

`written` is the built-in data that the file's owner saw. Where both speak, the owner wins.
"""

from collections.abc import Collection
from itertools import count

from nucleum.components.merging import TomlTable
from nucleum.components.names import Names, link_ends, name_key
from nucleum.components.schema import MAX_CITIES, MAX_LINKS, MAX_SITES
from nucleum.rules.places import Place

_WHOLE_CITY = {"number", "color", "at"}


def make_room(built_in: TomlTable, written: TomlTable, changes: TomlTable) -> TomlTable:
    """The built-in data without the new cities that the owner had added, and had linked."""
    maps, names = dict(built_in["maps"]), Names("map", built_in["maps"])
    for spelling, change in changes.get("maps", {}).items():
        if (name := names.get(spelling)) not in written["maps"]:
            continue
        world = maps[name]
        new = {name_key(city) for city in _added(world, written["maps"][name], "cities")}
        whole = (city for city, e in change.get("cities", {}).items() if e.keys() >= _WHOLE_CITY)
        own = new & set(map(name_key, whole))
        linked = own & {end for link in change.get("links", ()) for end in _ends(link)}
        maps[name] = world | {
            "cities": {c: e for c, e in world["cities"].items() if name_key(c) not in own},
            "links": {link: e for link, e in world["links"].items() if not linked & _ends(link)},
        }
    return built_in | {"maps": maps}


def settle(
    merged: TomlTable, built_in: TomlTable, written: TomlTable, corrected: Collection[Place]
) -> TomlTable:
    """The merged data, less the new entries that no longer fit, and with no number taken twice."""
    maps = dict(merged["maps"])
    for name in maps.keys() & built_in["maps"].keys() & written["maps"].keys():
        old, edited = (
            written["maps"][name],
            [at[2:] for at in corrected if at[:2] == ("maps", name)],
        )
        new = {
            table: _added(built_in["maps"][name], old, table)
            - {at[1] for at in edited if at[0] == table}
            for table in ("cities", "links")
        }
        numbered = {str(at[1]) for at in edited if at[::2] == ("cities", "number")}
        world = _fitted(maps[name], new["cities"], new["links"])
        maps[name] = world | {"cities": _renumbered(world["cities"], old["cities"], numbered)}
    return merged | {"maps": maps}


def _added(world: TomlTable, old: TomlTable, table: str) -> set[str]:
    return set(world[table]) - set(old[table])


def _ends(link: str) -> set[str]:
    return {name_key(end) for ends in link_ends(link) for end in ends}


def _fitted(world: TomlTable, new_cities: set[str], new_links: set[str]) -> TomlTable:
    """A new link goes if one of its cities is gone, and all that is new if the map is too full."""
    cities, links = world["cities"], world["links"]
    if (
        len(cities) > MAX_CITIES
        or len(links) > MAX_LINKS
        or sum(len(city.get("urban", ())) for city in cities.values()) > MAX_SITES
        or sum(len(link["spaces"]) for link in links.values()) > MAX_SITES
    ):
        links = {name: link for name, link in links.items() if name not in new_links}
        unlinked = {
            city for city in new_cities if all(name_key(city) not in _ends(n) for n in links)
        }
        cities = {name: city for name, city in cities.items() if name not in unlinked}
    present = set(map(name_key, cities))
    links = {n: link for n, link in links.items() if n not in new_links or _ends(n) <= present}
    return world | {"cities": cities, "links": links}


def _renumbered(cities: TomlTable, old: TomlTable, numbered: set[str]) -> TomlTable:
    """A city whose new number the owner gave to another keeps its old one, or takes a free one."""
    cities, claimed = dict(cities), {cities[name]["number"] for name in numbered}
    for name, city in cities.items():
        before = old.get(name, {}).get("number")
        if name in numbered or city["number"] not in claimed or city["number"] == before:
            continue
        taken = {other["number"] for other in cities.values()}
        number = (
            before
            if before and before not in taken
            else next(n for n in count(1) if n not in taken)
        )
        marks = city.get("stand_in", ())
        cities[name] = city | {"number": number, "stand_in": marks is True or [*marks, "number"]}
    return cities
