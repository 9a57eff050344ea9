"""Reads the component files that come with the package."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from nucleum.components.schema import EXTENSION_ROW, Expansion, Origin
from nucleum.errors import InvalidOptions
from nucleum.rules.places import Place

LATEST_REVISION = 1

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
    package = Path(__file__).parents[1]
    folder = package / "base" if origin == "base" else package / "expansions" / origin
    data: dict[str, Any] = {}
    for file in sorted((folder / "data" / str(revision)).glob("*.toml")):
        data = _joined(data, tomllib.loads(file.read_text(encoding="utf-8")))
    for section in _WITH_ORIGIN:
        for entry in data.get(section, {}).values():
            entry["expansion"] = origin
    return data


def _joined(first: dict[str, Any], second: dict[str, Any]) -> dict[str, Any]:
    """Files share tables, but never a value."""
    return first | {k: _joined(first[k], v) if k in first else v for k, v in second.items()}
