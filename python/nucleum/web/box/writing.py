"""Turns a face into an entry of the file."""

from typing import Any

import msgspec

from nucleum.components import Components
from nucleum.components.normalization import REMOVE, STAND_IN
from nucleum.errors import NucleumError
from nucleum.rules.places import Place
from nucleum.web.box.draft import Draft
from nucleum.web.box.faces import FIELDS, Face
from nucleum.web.box.piles import Piece, Pile


class Refused(NucleumError):
    """An entry that cannot go into the file. The text is a sentence for the owner."""


def value_at(components: Components, place: Place) -> Any:
    """The table, entry or field at this place; None if there is none."""
    node: Any = components.box
    for key in map(str, place):
        node = node.get(key) if isinstance(node, dict) else getattr(node, key, None)
    return node


def combined(piece: Piece, face: Face, seen: Face | None) -> Face:
    """The owner's changes since they saw the piece, with those that were made elsewhere."""
    if piece.status != "yours":
        return face
    seen = seen or {}
    edited = {field: value for field, value in face.items() if value != seen.get(field)}
    if any(piece.face[field] not in (value, seen.get(field)) for field, value in edited.items()):
        raise Refused(f"{piece.name} was entered differently, perhaps in another tab.")
    return piece.face | edited


def with_face(draft: Draft, pile: Pile, name: str, face: Face) -> Draft:
    """The draft in which the piece shows this face, and counts as checked."""
    place = (*pile.table, name)
    entry = {key: v for key, v in draft.entry(place).items() if key not in (STAND_IN, REMOVE)}
    old = value_at(draft.components, place)
    if pile.kind == "tiles":
        entry["deck"] = old.deck
    for field in FIELDS[pile.kind]:
        if field in entry or old is None or _worth_writing(old, field, face[field]):
            entry[field] = face[field]
    return draft.with_entry(place, entry)


def _worth_writing(old: Any, field: str, value: object) -> bool:
    """An empty field is left out unless that leaves a stand-in, and so is an unmoved position."""
    if msgspec.json.encode(getattr(old, field)) != msgspec.json.encode(value):
        return True
    if field == "at":
        return False
    default = next(f.default for f in msgspec.structs.fields(old) if f.name == field)
    return getattr(old, field) != default or old.stand_in is True or field in (old.stand_in or ())
