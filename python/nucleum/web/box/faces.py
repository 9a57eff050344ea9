"""A face is what a piece shows: some fields of its entry, in one spelling."""

import re
from collections.abc import Hashable
from itertools import zip_longest
from typing import Any, Literal, TypeAlias

import msgspec

from nucleum.components.normalization import tidy
from nucleum.errors import InvalidData
from nucleum.rules.notation import effect_text
from nucleum.rules.parsing import parse_effect
from nucleum.rules.places import Place

Face: TypeAlias = dict[str, Any]
Kind: TypeAlias = Literal[
    "tiles", "logic_cards", "buildings", "cities", "links", "lanes", "coal", "inauguration"
]
"""The name of the table that holds such entries."""

ENDS = "ends"
"""The two cities of a link or lane. In a file they are the entry's name."""

FIELDS: dict[Kind, tuple[str, ...]] = {
    "tiles": ("halves", "colors"),
    "logic_cards": ("tiebreak", "urbanize", "industrialize"),
    "buildings": ("icons", "cost", "need", "benefit", "vp", "vp_per_building"),
    "cities": (
        *("number", "color", "vp_multiplier", "at", "region", "urban", "mining"),
        *("plant", "turbines", "nucleum_bonus", "coal_mine"),
    ),
    "links": ("spaces",),
    "lanes": ("number",),
    "coal": ("wagons", "cities"),
    "inauguration": ("vp_income", "per"),
}


def read_face(kind: Kind, given: Face, place: Place) -> Face:
    """The face that a page sent for an entry like the one at `place`, or `InvalidData`."""
    if missing := [field for field in FIELDS[kind] if field not in given]:
        raise InvalidData(f"the face lacks {', '.join(missing)}")
    data: Any = {field: given[field] for field in FIELDS[kind]}
    for key in reversed(place):
        data = {key: data}
    data = tidy(data)
    for key in place:
        data = data[key]
    return with_exact_names(data)


def as_data(fields: dict[str, Any]) -> Face:
    """The values of loaded fields as a file has them: lists for tuples, and plain strings."""
    return msgspec.json.decode(msgspec.json.encode(fields), type=Face)


def with_exact_names(face: Face) -> Face:
    """The face with its effects and sites as the package writes them."""
    return {field: _respelled(field, value) for field, value in face.items()}


def _respelled(field: str, value: Any) -> Any:
    if field in ("halves", "benefit"):
        return [plain_effect(text) for text in value]
    if field in ("urban", "mining", "turbines"):
        return [text.lower().replace(" ", "") for text in value]
    return plain_effect(value) if field == "nucleum_bonus" else value


def plain_effect(text: str) -> str:
    """The one spelling of an effect, or `InvalidData`."""
    return effect_text(parse_effect(text))


def identity(kind: Kind, face: Face) -> Hashable:
    """What copies of a piece share. A tile is the same either way round."""
    if kind == "tiles":
        return tuple(sorted(zip_longest(face["halves"], face["colors"], fillvalue="")))
    if kind == "buildings":
        face = face | {"benefit": sorted(face["benefit"])}
    return repr([face[field] for field in FIELDS[kind]])


def outline(kind: Kind, face: Face) -> Hashable:
    """A tile's identity without its amounts, which are what a photograph blurs first."""
    if kind == "tiles":
        face = face | {"halves": [re.sub(r"[0-9]|s\b", "", half) for half in face["halves"]]}
    return identity(kind, face)


def effects_in(face: Face) -> list[str]:
    """The texts of the effects that a face shows."""
    bonus = [face["nucleum_bonus"]] if "nucleum_bonus" in face else []
    return [*face.get("halves", ()), *face.get("benefit", ()), *bonus]
