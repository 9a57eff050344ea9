"""Sorts the components into the piles that an owner takes out of the box."""

import re
from collections.abc import Iterator
from typing import Any, Literal, TypeAlias

import msgspec

from nucleum.components import load_components
from nucleum.components.names import Names, link_ends
from nucleum.components.normalization import STAND_IN
from nucleum.components.schema import BuildingEntry, Entry, MapEntry, TileEntry
from nucleum.rules.places import Place
from nucleum.web.box.draft import Draft
from nucleum.web.box.faces import ENDS, FIELDS, Face, Kind, as_data, with_exact_names

Status: TypeAlias = Literal["yours", "known", "partly known", "stand-in", "absent"]

_MARKET = {
    ("base", "base"): "Base tiles",
    ("base", "advanced"): "Advanced tiles",
    ("australia", "advanced"): "Australia's tiles",
}
_GUIDANCE = {
    "base": "These are the tiles with dots. Enter them in any order.",
    "advanced": "The base game's tiles without dots or an Experiment's letter, in any order.",
    "starting": "They bear its letter. Leave out the Special Directive.",
}
_MAP_TABLES: dict[Kind, str] = {
    "cities": "cities",
    "links": "links",
    "lanes": "Shipping lanes",
    "inauguration": "inauguration",
    "coal": "coal",
}


class Piece(msgspec.Struct, frozen=True):
    """A tile, card, Building or part of a map."""

    name: str
    face: Face
    status: Status
    unsure: list[str]
    """The fields and list items that are still stand-ins, as "urban[0]"."""


class Pile(msgspec.Struct, frozen=True):
    """Pieces of one kind that are entered together."""

    title: str
    kind: Kind
    table: Place
    """Where its entries stand in a file."""
    unnamed: bool = False
    """Whether only their faces tell the pieces apart, so that any entry can hold any of them."""
    pieces: list[Piece] = []
    section: str = "Cards and Buildings"
    """The group of piles in which the menu lists it."""
    label: str = ""
    """Its name within that group, if that is not its title."""
    guidance: str = ""
    """What the owner needs to know to find its pieces in the box."""

    def piece(self, name: str | None) -> Piece | None:
        """The piece of this name, if there is one."""
        return next((piece for piece in self.pieces if piece.name == name), None)


def list_piles(draft: Draft, only: str | None = None) -> dict[str, Pile]:
    """The piles by their titles; with `only`, no other than that one."""
    piles: dict[str, Pile] = {}
    for pile, name, entry in _entries(draft):
        if only in (None, pile.title):
            piles.setdefault(pile.title, pile).pieces.append(_piece(draft, pile, name, entry))
    return piles


def _entries(draft: Draft) -> Iterator[tuple[Pile, str, Entry]]:
    box = draft.components.box
    for name, tile in box.tiles.items():
        if pile := _tile_pile(name, tile):
            yield pile, name, tile
    for name, card in box.logic_cards.items():
        yield Pile("Logic cards", "logic_cards", ("logic_cards",), unnamed=True), name, card
    for name, building in sorted(box.buildings.items(), key=lambda item: item[1].level > 0):
        title = _building_pile(building)
        yield Pile(title, "buildings", ("buildings",), not building.level), name, building
    for side, world in box.maps.items():
        for kind, words in _MAP_TABLES.items():
            board = side.replace("-", " ", 1).capitalize()
            menu: dict[str, Any] = {
                "section": f"Map: {board}",
                "label": words[0].upper() + words[1:],
            }
            for name, entry in (getattr(world, kind) | _absent(draft, side, kind)).items():
                yield Pile(f"{board}: {words}", kind, ("maps", side, kind), **menu), name, entry


def _tile_pile(name: str, tile: TileEntry) -> Pile | None:
    """None for a tile that a rulebook describes, or that is the owner's invention."""
    if letter := re.fullmatch(r"[SX]([A-N])[1-4]", name):
        title, section = f"{tile.deck.capitalize()} tiles of {letter[1]}", "Experiments' tiles"
    elif name == "Deal":
        title, section = "Deal tile of G", "Experiments' tiles"
    elif (tile.expansion, tile.deck) in _MARKET:
        title, section = _MARKET[tile.expansion, tile.deck], "Action tiles"
    else:
        return None
    guidance = _GUIDANCE.get(tile.deck, "") if tile.expansion == "base" or letter else ""
    return Pile(title, "tiles", ("tiles",), unnamed=True, section=section, guidance=guidance)


def _building_pile(building: BuildingEntry) -> str:
    if not building.level:
        return "Neutral Buildings"
    return "Buildings of I, J and L" if building.expansion == "eri" else "Players' Buildings"


def _absent(draft: Draft, side: str, kind: Kind) -> dict[str, Any]:
    """The links that the file removes stay in their pile, so that they can be put back."""
    names = [at[3] for at in draft.components.removed if at[:3] == ("maps", side, "links")]
    if kind != "links" or not names:
        return {}
    world = load_components(draft.components.revision).box.maps[side]
    cities = Names("city", draft.components.box.maps[side].cities)
    return {n: link for n, link in world.links.items() if n in names and _ends(n, cities)}


def _piece(draft: Draft, pile: Pile, name: str, entry: Entry) -> Piece:
    place, fields, components = (*pile.table, name), FIELDS[pile.kind], draft.components
    face = with_exact_names(as_data({field: getattr(entry, field) for field in fields}))
    if pile.kind in ("links", "lanes"):
        world: MapEntry = components.box.maps[str(pile.table[1])]
        face[ENDS] = _ends(name, Names("city", world.cities))
    if place in components.removed:
        return Piece(name, face, "absent", [])
    if pile.kind == "lanes" and STAND_IN in draft.entry(place):
        return Piece(name, face, "stand-in", list(fields))
    given = {field for field in fields if (*place, field) in components.corrected}
    # No board prints a city's position, so it never keeps a city from being entered.
    open_fields = set(fields) - given - {"at"}
    marks = fields if entry.stand_in is True else entry.stand_in or ()
    unsure = [mark for mark in marks if mark.partition("[")[0] in open_fields]
    if given and (pile.unnamed or not unsure):
        return Piece(name, face, "yours", unsure)
    if entry.stand_in is True and not given:
        return Piece(name, face, "stand-in", unsure)
    return Piece(name, face, "partly known" if unsure else "known", unsure)


def _ends(name: str, cities: Names) -> list[str]:
    """The two cities in a link's name; none if one of them is not on the map."""
    for first, second in link_ends(name):
        if (one := cities.get(first)) and (other := cities.get(second)):
            return [one, other]
    return []
