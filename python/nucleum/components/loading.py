"""Loads the built-in component data, and lays a user's corrections over it."""

import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from nucleum.components.corrections import Corrections
from nucleum.components.merging import merge
from nucleum.components.names import Names
from nucleum.components.schema import Box
from nucleum.errors import InvalidData, InvalidOptions
from nucleum.files import convert
from nucleum.rules.places import Place, fault

LATEST_REVISION = 1

_FOLDERS = ("base", "expansions/australia")
"""Each holds `data/<revision>/*.toml`. Files are read in the order of their names."""


class Components(msgspec.Struct, frozen=True):
    """Component data with the corrections applied."""

    box: Box
    corrected: frozenset[Place]
    """The fields that the corrections set."""
    removed: tuple[Place, ...]
    """The entries that the corrections drop."""


def load_components(revision: int, corrections: Corrections | None = None) -> Components:
    """The data of a revision, corrected. References between entries are not checked yet."""
    built_in = _built_in(revision)
    if corrections is None:
        return Components(convert(built_in, Box), frozenset(), ())
    with naming_file(corrections):
        data, corrected, removed = merge(built_in, corrections.to_dict())
        box = convert(data, Box)
        _check_decks(box, list(built_in["setup_cards"]))
        _check_logic_cards(box)
    return Components(box, frozenset(corrected), tuple(removed))


@contextmanager
def naming_file(corrections: Corrections | None) -> Iterator[None]:
    """Adds the corrections' file to any `InvalidData` raised inside."""
    try:
        yield
    except InvalidData as error:
        if corrections is None or corrections.file is None:
            raise
        raise error.in_file(corrections.file) from None


@cache
def _built_in(revision: int) -> dict[str, Any]:
    if not 1 <= revision <= LATEST_REVISION:
        raise InvalidOptions(f"revision must be from 1 to {LATEST_REVISION}, not {revision}")
    data: dict[str, Any] = {}
    for folder in _FOLDERS:
        files = (Path(__file__).parents[1] / folder / "data" / str(revision)).glob("*.toml")
        for file in sorted(files):
            for section, entries in tomllib.loads(file.read_text(encoding="utf-8")).items():
                data.setdefault(section, {}).update(entries)
    return data


def _check_decks(box: Box, built_in: list[str]) -> None:
    """A new deck that no map uses is a misspelling, which must not pass in silence."""
    used = Names("deck", [*built_in, *(entry.setup_cards for entry in box.maps.values())])
    for deck in box.setup_cards:
        if used.get(deck) is None:
            raise fault(("setup_cards", deck), f"no map uses these cards: {used.unknown(deck)}")


def _check_logic_cards(box: Box) -> None:
    for name, card in box.logic_cards.items():
        if len(set(card.urbanize)) != len(card.urbanize):
            raise fault(("logic_cards", name, "urbanize"), "must name each type of Building once")
