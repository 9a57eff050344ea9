"""Goes through a typed position, notes each fault of shape or name, and keeps what is sound."""

from collections.abc import Mapping
from functools import cache
from types import UnionType
from typing import Any, get_args, get_origin

import msgspec

from nucleum.editions.catalog import Edition
from nucleum.errors import MAX_FAULTS, InvalidData
from nucleum.formats.positions import Position
from nucleum.interface.typed_position.names import resolver_for
from nucleum.rules.places import Place, fault
from nucleum.rules.suggestions import did_you_mean
from nucleum.util.files import convert
from nucleum.util.spelling import shorten

_LEFT_OUT = object()

_SLOTS = {"market": 5, "offer": 4, "purple": 3, "milestones": 4, "segment_nucleums": 4}
_CONTRACT_SPACES = 4
_NEEDED = frozenset(("building", "site", "space", "tile", "queue"))
"""The fields that have no default, wherever the format has them."""


class PositionValidator:
    def __init__(self, edition: Edition) -> None:
        self.faults: list[InvalidData] = []
        self._names, ruleset = resolver_for(edition), edition.ruleset
        self._lengths = _SLOTS | {"players": ruleset.seats, "contracts": _CONTRACT_SPACES}
        self._ranges = dict.fromkeys(("seat", "turn_player", "passed"), range(ruleset.seats))
        self._ranges |= dict.fromkeys(("row", "slot"), range(1, len(ruleset.player_board.rows) + 1))

    def valid_part(self, position: dict[str, Any]) -> dict[str, Any]:
        """The data less its faulty parts, with each name as the ruleset spells it."""
        data: dict[str, Any] = self._value(position, Position, ())
        return data

    def _value(self, value: Any, kind: Any, place: Place) -> Any:
        if len(self.faults) >= MAX_FAULTS:
            return _LEFT_OUT
        if isinstance(kind, UnionType) and value is not None:
            kind = get_args(kind)[0]
        try:
            if isinstance(kind, type) and issubclass(kind, msgspec.Struct):
                return self._part(convert(value, dict[str, Any]), _fields(kind), place)
            if get_origin(kind) is Mapping:
                return self._areas(convert(value, dict[str, Any]), get_args(kind)[1], place)
            if get_origin(kind) is dict:
                return self._free_form(convert(value, dict[str, Any]), place)
            if get_origin(kind) is tuple or (kind is Any and isinstance(value, list | tuple)):
                return self._list(value, (*get_args(kind), Any)[0], place)
            return self._single(convert(value, kind), _field(place))
        except InvalidData as error:
            self.faults.append(fault(place, error.cause))
            return _LEFT_OUT

    def _single(self, value: Any, field: str) -> Any:
        allowed = self._ranges.get(field)
        if allowed and type(value) is int and value not in allowed:
            shown = value if abs(value) < 10**20 else "a number of that size"
            raise InvalidData(f"must be from {allowed[0]} to {allowed[-1]}, not {shown}")
        return self._names.name(field, value)[0] if isinstance(value, str) else value

    def _part(self, given: dict[str, Any], fields: dict[str, Any], place: Place) -> Any:
        part = {}
        for key, value in given.items():
            if key not in fields:
                self._note(place, f"unknown field `{_shown(key)}`{did_you_mean(key, fields)}", key)
            elif (inner := self._value(value, fields[key], (*place, key))) is not _LEFT_OUT:
                part[key] = inner
        needed = [key for key in fields if key in _NEEDED and fields[key] is not Any]
        if missing := [key for key in needed if key not in given]:
            self._note(place, f"needs the field `{'` and `'.join(missing)}`")
        if isinstance(part.get("space"), str) and self._names.name("space", given["space"])[1]:
            part["reversed"] = not part.get("reversed")
        return part if all(key in part for key in needed) else _LEFT_OUT

    def _free_form(self, given: dict[str, Any], place: Place) -> Any:
        """An action or a step, whose fields the engine checks."""
        before = len(self.faults)
        part = self._part(given, dict.fromkeys(given, Any), place)
        return part if len(self.faults) == before else _LEFT_OUT

    def _areas(self, given: dict[str, Any], kind: Any, place: Place) -> dict[str, Any]:
        areas = {}
        for key, value in given.items():
            name, wagons = self._value(key, str, place), self._value(value, kind, (*place, key))
            if name in areas:
                self._note(place, f"{name} is given twice")
            elif _LEFT_OUT not in (name, wagons):
                areas[name] = wagons
        return areas

    def _list(self, given: Any, kind: Any, place: Place) -> list[Any]:
        if _field(place) == "contracts" and isinstance(place[-1], int):
            # A space may be given as its one Contract.
            given = [] if given is None else [given] if isinstance(given, str) else given
        given = convert(given, list[Any])
        length = self._lengths.get(str(place[-1]))
        if place[-1] == "contracts":
            given = [*given, *[()] * (_CONTRACT_SPACES - len(given))]
        if length not in (None, len(given)):
            self._note(place, f"must have {length} entries, not {len(given)}")
        items = [self._value(item, kind, (*place, i)) for i, item in enumerate(given)]
        if length is None:
            return [item for item in items if item is not _LEFT_OUT]
        # The items keep their places, and an empty one stands for each that is faulty.
        blanks: dict[object, Any] = {"players": {}, "contracts": [], "segment_nucleums": False}
        items = [*items, *[_LEFT_OUT] * length][:length]
        return [blanks.get(place[-1]) if item is _LEFT_OUT else item for item in items]

    def _note(self, place: Place, cause: str, unknown: str | None = None) -> None:
        if len(self.faults) < MAX_FAULTS:
            self.faults.append(fault(place, cause, unknown))


def _field(place: Place) -> str:
    return next((key for key in reversed(place) if isinstance(key, str)), "")


def _shown(key: str) -> str:
    return shorten(key if key.isprintable() else ascii(key))


@cache
def _fields(struct: type[msgspec.Struct]) -> dict[str, Any]:
    return {field.name: field.type for field in msgspec.structs.fields(struct)}
