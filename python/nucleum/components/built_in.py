"""Reads the component files that come with the package."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from nucleum.components.schema import EXTENSION_ROW, Expansion, Origin
from nucleum.errors import InvalidOptions
from nucleum.rules.places import Place

LATEST_REVISION = 3

_WITH_ORIGIN = ("maps", "tiles", "buildings")


def built_in_data(revision: int, expansions: tuple[Expansion, ...]) -> dict[str, Any]:
    """The data of the base game and of these expansions. It is shared: do not change it."""
    if not 1 <= revision <= LATEST_REVISION:
        raise InvalidOptions(f"revision must be from 1 to {LATEST_REVISION}, not {revision}")
    data = _folder(revision, "base")
    for expansion in expansions:
        data = _joined(data, _folder(revision, expansion))
    return data


def owner(place: Place, data: dict[str, Any]) -> str:
    """The expansion that the entry at this place belongs to, or "base"."""
    match place:
        case (str(section), name, *_) if section in _WITH_ORIGIN:
            return str(data[section][name].get("expansion", "base"))
        case ("setup_cards", deck, *_):
            maps = (m for m in data["maps"].values() if m["setup_cards"] == deck)
            return next((m.get("expansion", "base") for m in maps), "base")
        case ("player_board", "extraction", *_):
            return "australia"
    return "eri" if place[:3] == ("player_board", "rows", EXTENSION_ROW) else "base"


@cache
def _folder(revision: int, origin: Origin) -> dict[str, Any]:
    """Revision 1's files hold everything, and those of a later one only what it changes."""
    package = Path(__file__).parents[1]
    folder = package / "base" if origin == "base" else package / "expansions" / origin
    data = _folder(revision - 1, origin) if revision > 1 else {}
    for file in sorted((folder / "data" / str(revision)).glob("*.toml")):
        values = tomllib.loads(file.read_text(encoding="utf-8"))
        data = _overlaid(data, values) if revision > 1 else _joined(data, values)
    for section in _WITH_ORIGIN:
        for entry in data.get(section, {}).values():
            entry["expansion"] = origin
    return data


def _joined(first: dict[str, Any], second: dict[str, Any]) -> dict[str, Any]:
    """Files share tables, but never a value."""
    return first | {k: _joined(first[k], v) if k in first else v for k, v in second.items()}


def _overlaid(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    """A new value replaces the old one, and is printed unless its own entry marks it."""
    values = {key for key, value in new.items() if not isinstance(value, dict)}
    both = old | {k: v if k in values else _overlaid(old.get(k, {}), v) for k, v in new.items()}
    if values and (marks := old.get("stand_in")) and new.get("stand_in") is not True:
        fields = [key for key in old if key not in ("stand_in", "expansion")]
        kept = (m for m in (fields if marks is True else marks) if m.split("[")[0] not in values)
        both["stand_in"] = [*kept, *new.get("stand_in", ())]
    return both
