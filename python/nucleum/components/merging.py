"""Lays tidied corrections over the built-in data."""

import re
from typing import Any, TypeAlias

import msgspec.inspect as types

from nucleum.components.names import Names, link_ends, name_key
from nucleum.components.normalization import REMOVE, STAND_IN, box_type
from nucleum.rules.places import Place, fault

TomlTable: TypeAlias = dict[str, Any]


class Merger:
    """Merges one file after another, and notes what they set and what they remove."""

    def __init__(self) -> None:
        self.corrected: list[Place] = []
        self.removed: list[Place] = []
        self._written: TomlTable = {}

    def merge(self, data: TomlTable, changes: TomlTable, written: TomlTable) -> TomlTable:
        """The changed data. `written` is the built-in data that the changes were written for."""
        self._written = written
        merged: TomlTable = self._value(data, changes, box_type(), ())
        return merged

    def _value(self, old: Any, change: Any, kind: types.Type, place: Place) -> Any:
        if isinstance(kind, types.DictType):
            return self._entries(old or {}, change, kind, place)
        if not isinstance(kind, types.StructType):
            self.corrected.append(place)
            return change
        merged = dict(old or {})
        # An exported entry repeats its stand-ins, and they are none the truer for it.
        unchecked = old is not None and STAND_IN in change
        exported = self._as_written(place) or merged
        for field in kind.fields:
            if (key := field.name) == STAND_IN or key not in change:
                continue
            if not (unchecked and _same(exported.get(key, field.default), change[key])):
                merged[key] = self._value(merged.get(key), change[key], field.type, (*place, key))
        return merged

    def _as_written(self, place: Place) -> TomlTable:
        """The built-in table that the file's owner saw at this place; empty if there was none."""
        table = self._written
        for key in place:
            table = table.get(str(key), {})
        return table

    def _entries(
        self, old: TomlTable, changes: TomlTable, kind: types.DictType, place: Place
    ) -> TomlTable:
        names = Names("entry", old)
        merged = dict(old)
        changed = set()
        as_written = Names("entry", self._as_written(place))
        # Equal corrections must give equal action ids, so new entries join in order of name.
        for spelling in sorted(changes, key=_natural_order):
            name, change = names.get(spelling), changes[spelling]
            if name is None and place[-1] in ("links", "lanes"):
                name, change = _from_other_end(spelling, change, names)
            if name is None and self._is_gone(spelling, change, kind.value_type, place):
                continue
            if name is None:
                _check_new(spelling, change, kind.value_type, names, place)
                name = as_written.get(spelling) or spelling
                self.removed = [at for at in self.removed if at != (*place, name)]
            if name in changed:
                raise fault((*place, name), "is given twice")
            changed.add(name)
            if change.get(REMOVE):
                del merged[name]
                self._note_removed((*place, name))
            else:
                merged[name] = self._value(old.get(name), change, kind.value_type, (*place, name))
        return merged

    def _is_gone(self, spelling: str, change: TomlTable, kind: types.Type, place: Place) -> bool:
        """Whether an earlier file or the played revision dropped the entry that this changes."""
        gone = Names("entry", (str(at[-1]) for at in self.removed if at[:-1] == place))
        if gone.get(spelling) or _from_other_end(spelling, change, gone)[0]:
            return REMOVE in change or STAND_IN in change or bool(_missing(change, kind))
        return Names("entry", self._as_written(place)).get(spelling) is not None

    def _note_removed(self, entry: Place) -> None:
        self.corrected = [at for at in self.corrected if at[: len(entry)] != entry]
        self.removed = [*(at for at in self.removed if at[: len(entry)] != entry), entry]


def _same(old: Any, new: Any) -> bool:
    if isinstance(old, list | tuple):
        return len(old) == len(new) and all(map(_same, old, new))
    return bool(old == new)


def _from_other_end(spelling: str, change: TomlTable, links: Names) -> tuple[str | None, TomlTable]:
    """The link or lane that "Riesa-Leipzig" means, and the change as seen from Leipzig."""
    for first, second in link_ends(spelling):
        if name := links.get(f"{second}-{first}"):
            turned = {"spaces": change["spaces"][::-1]} if "spaces" in change else {}
            return name, change | turned
    return None, change


def _check_new(name: str, entry: TomlTable, kind: types.Type, names: Names, place: Place) -> None:
    if entry.get(REMOVE):
        raise fault((*place, name), names.unknown(name))
    if missing := _missing(entry, kind):
        needs = f"(a new entry also needs {', '.join(missing)})"
        raise fault((*place, name), f"{names.unknown(name)} {needs}", missing=missing)


def _missing(entry: TomlTable, kind: types.Type) -> list[str]:
    fields = kind.fields if isinstance(kind, types.StructType) else ()
    return [field.name for field in fields if field.required and field.name not in entry]


def _natural_order(name: str) -> tuple[list[str | int], str]:
    """Sorts "Neutral 9" before "Neutral 10"."""
    pieces = re.split(r"([0-9]+)", name_key(name))
    return [int(piece) if i % 2 else piece for i, piece in enumerate(pieces)], name_key(name)
