"""The content of a component file, changed one entry at a time."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from nucleum.components import (
    EXPANSIONS,
    LATEST_REVISION,
    Components,
    Corrections,
    load_components,
    read_corrections,
)
from nucleum.components.corrections import REVISION
from nucleum.components.merging import TomlTable
from nucleum.components.names import link_ends, name_key
from nucleum.engine.game import Game
from nucleum.rules.places import Place


class Draft:
    """Corrections as plain data. A change gives a new draft, so a refused one leaves no trace."""

    def __init__(self, data: TomlTable | None = None) -> None:
        self.data: TomlTable = data or {REVISION: LATEST_REVISION}

    @cached_property
    def corrections(self) -> Corrections:
        """What a game takes as its `components`."""
        return read_corrections(self.data)

    @cached_property
    def components(self) -> Components:
        """The built-in components with these corrections."""
        return load_components(LATEST_REVISION, self.corrections)

    def check(self) -> None:
        """Raises `InvalidData` unless every player count and expansion can be played."""
        # Building one game checks the file for all others too, and equal files are built once.
        Game(components=self.corrections, expansions=EXPANSIONS, patrons=True, seed=0)

    def entry(self, place: Place) -> TomlTable:
        """What the file says at this place, however it spells the names."""
        table = self.data
        for depth in range(len(place)):
            table = table.get(spelling(table, place[: depth + 1]), {})
        return table

    def with_entry(self, place: Place, entry: TomlTable) -> "Draft":
        """The draft with this in place of what it says there. An empty entry says nothing."""
        return Draft(_replaced(self.data, place, 0, entry))


def spelling(keys: Iterable[str], place: Place) -> str:
    """The key that stands for the last name of the place, or else that name."""
    name = str(place[-1])
    meant = {name_key(name)}
    if place[-2:-1] in (("links",), ("lanes",)):
        meant |= {name_key(f"{second}-{first}") for first, second in link_ends(name)}
    return next((key for key in keys if name_key(key) in meant), name)


def _replaced(table: TomlTable, place: Place, depth: int, entry: TomlTable) -> TomlTable:
    key = spelling(table, place[: depth + 1])
    inner: Any = entry
    if depth + 1 < len(place):
        inner = _replaced(table.get(key, {}), place, depth + 1, entry)
    elif name_key(key) != name_key(str(place[-1])):
        # The file named the link from its other end, and the new spaces count from this one.
        table, key = {k: v for k, v in table.items() if k != key}, str(place[-1])
    return {k: v for k, v in (table | {key: inner}).items() if k != key or inner}
