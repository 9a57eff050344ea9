"""The map, with every piece on it."""

from collections import defaultdict
from functools import lru_cache

from nucleum.formats.positions import PlacedBuilding, PlacedRailway, Position
from nucleum.rules.fixed import TOP_COAL_PRICE
from nucleum.rules.ruleset import City, Link, Plant, RailSpace
from nucleum.wording.text.faces import Faces
from nucleum.wording.text.layout import column

_Laid = dict[str, tuple[str, PlacedRailway]]
"""Each railway and its owner's name, by its space."""


def cities(faces: Faces, position: Position) -> list[str]:
    """A line for each city, and then the plants and the coal."""
    board, world = position.board, faces.ruleset.map
    sites = faces.empty_sites | _occupied_sites(faces, position)
    lines = [
        f"{head} {'; '.join([sites[name] for name in names])}".rstrip()
        for head, names in _city_heads(faces)
    ]
    plants = (_plant(faces, plant, plant.city in board.nucleums) for plant in world.plants)
    coal = (
        f"{area.name}, enters at {' and '.join(area.cities)}; "
        f"wagons: {board.coal[area.name].at_1} at 1 Thaler, {board.coal[area.name].at_2} at 2, "
        f"then {TOP_COAL_PRICE} each"
        for area in world.coal_areas
    )
    return [*lines, *column("Power plants", plants), *column("Coal", coal)]


def links(faces: Faces, position: Position) -> list[str]:
    """The links by how far they are built, and the Shipping lanes."""
    owners = list(zip(faces.seats, position.players, strict=True))
    laid = {rail.space: (name, rail) for name, player in owners for rail in player.railways}
    unpaid = [step["link"] for step in position.pending if step["step"] == "inauguration"]
    lines, begun, empty = [], [], []
    for link, names, unbuilt in _unbuilt_links(faces):
        if names.isdisjoint(laid):
            empty.append(unbuilt)
        elif names <= laid.keys():
            lines.append(_line(link, laid) + (_inauguration(link) if link.name in unpaid else ""))
        else:
            begun.append(_begun(faces, link, laid))
    lanes = []
    for lane in faces.ruleset.map.lanes:
        boats = [name for name, player in owners if lane.name in player.boats]
        boats += ["Neutral"] * position.board.neutral_boats.count(lane.name)
        lanes.append(f"{lane.name}: {', '.join(boats) or 'no Boat'}")
    return [
        *column("Lines (complete)", lines),
        *column("Unfinished links", begun),
        *column("Empty links, with their spaces", empty),
        *column("Shipping lanes", lanes),
    ]


@lru_cache(maxsize=32)
def _city_heads(faces: Faces) -> list[tuple[str, list[str]]]:
    sites = defaultdict(list)
    for name, site in faces.index.sites.items():
        sites[site.city].append(name)
    is_solo = faces.ruleset.solo is not None
    return [(_city(city, is_solo), sites[city.name]) for city in faces.ruleset.map.cities]


def _city(city: City, is_solo: bool) -> str:
    traits = [city.color, *[f"VP x{city.vp_multiplier}"] * (city.vp_multiplier != 1)]
    traits += [f"in {city.region}"] * bool(city.region)
    # Only a Baron reads these, to break its ties.
    if is_solo:
        traits.append(f"number {city.number}")
        traits += [f"clockwise {'/'.join(city.clockwise)}"] * (len(city.clockwise) > 1)
    return f"{city.name} ({', '.join(traits)})."


def _occupied_sites(faces: Faces, position: Position) -> dict[str, str]:
    board, found = position.board, {}
    for built in board.neutral:
        # A user's Neutral Building need not say so in its name.
        found[built.site] = _building("" if "Neutral" in built.building else "Neutral ", built)
    for name, player in zip(faces.seats, position.players, strict=True):
        for built in player.buildings:
            found[built.site] = _building(f"{name} ", built)
        for mine in player.mines:
            found[mine.site] = f"{name} row {mine.row}"
        for turbine in player.turbines:
            found[turbine.site] = f"{name} row {turbine.row}"
        for coal_mine in player.coal_mines:
            found[coal_mine.site] = name
    sites = faces.index.sites
    texts = {site: f"{site}{' (red)' * sites[site].red}: {text}" for site, text in found.items()}
    return texts | {site: f"{site}: rubble" for site in board.urban_rubble + board.industry_rubble}


def _building(owner: str, built: PlacedBuilding) -> str:
    return f"{owner}{built.building}, {'energized' if built.energized else 'unenergized'}"


def _plant(faces: Faces, plant: Plant, has_nucleum: bool) -> str:
    if has_nucleum:
        return f"{plant.city}: Nucleum"
    if not plant.nucleum_space:
        return f"{plant.city}: coal only"
    bonus = f", bonus {faces.effect(plant.bonus)}" if plant.bonus else ""
    return f"{plant.city}: no Nucleum yet{bonus}"


@lru_cache(maxsize=32)
def _unbuilt_links(faces: Faces) -> list[tuple[Link, frozenset[str], str]]:
    found = []
    for link in faces.ruleset.map.links:
        spaces = (f"{n}{_traits(faces, space)}" for n, space in enumerate(link.spaces, 1))
        text = f"{link.name} {', '.join(spaces)}{_inauguration(link)}"
        found.append((link, frozenset(space.name for space in link.spaces), text))
    return found


def _traits(faces: Faces, space: RailSpace) -> str:
    traits = ["red"] * space.red + ([f"gives {faces.effect(space.reward)}"] if space.reward else [])
    return f" ({', '.join(traits)})" if traits else ""


def _inauguration(link: Link) -> str:
    per_tile = " per tile" * link.per_tile
    return f"; {link.inauguration} vp income{per_tile}" if link.inauguration else ""


def _line(link: Link, laid: _Laid) -> str:
    tiles = (laid[space.name] for space in link.spaces)
    texts = [f"{owner} {rail.tile}{' reversed' * rail.reversed}" for owner, rail in tiles]
    return f"{link.name}: {', '.join(texts)}"


def _begun(faces: Faces, link: Link, laid: _Laid) -> str:
    """Each tile's halves are in the order in which they lie, from the link's first city."""
    spaces = []
    for number, space in enumerate(link.spaces, 1):
        if space.name in laid:
            owner, rail = laid[space.name]
            halves = faces.halves[rail.tile][:: -1 if rail.reversed else 1]
            tile = f"{rail.tile}{' reversed' * rail.reversed}"
            spaces.append(f"{number} {owner} {tile} [{' | '.join(halves)}]")
        else:
            spaces.append(f"{number} empty{_traits(faces, space)}")
    return f"{link.name}: {', '.join(spaces)}{_inauguration(link)}"
