"""Checks a user's data against the schema, in which any field may be left out.

Keys and fixed words come out in the schema's spelling, and texts without stray spaces.
"""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, partial
from itertools import repeat
from typing import Any

import msgspec.inspect as types

from nucleum.components.names import Names, field_key, name_key
from nucleum.components.schema import Box
from nucleum.errors import each_of
from nucleum.rules.parsing import MAX_LENGTH
from nucleum.rules.places import MAX_NAME_LENGTH, Place, fault
from nucleum.util.spelling import shorten

MAX_LINK_NAME_LENGTH = 2 * MAX_NAME_LENGTH + 3
MAX_ITEMS = 256
REMOVE = "remove"
STAND_IN = "stand_in"


@cache
def box_type() -> types.Type:
    """The schema in a form that can be walked beside the data."""
    return types.type_info(Box)


def tidy(data: Mapping[str, Any]) -> dict[str, Any]:
    """The data in canonical form, or `InvalidData` with its faults."""
    tidied: dict[str, Any] = _value(data, box_type(), ())
    return tidied


def _value(value: object, kind: types.Type, place: Place) -> Any:
    match kind:
        case types.StructType():
            return _fields(value, kind, place)
        case types.DictType():
            return _entries(value, kind, place)
        case types.TupleType():
            items = _items(value, len(kind.item_types), len(kind.item_types), place)
            return _each(items, kind.item_types, place)
        case types.VarTupleType():
            items = _items(value, kind.min_length or 0, kind.max_length or MAX_ITEMS, place)
            return _each(items, repeat(kind.item_type), place)
        case types.EnumType():
            return _word(value, (member.value for member in kind.cls), place)
        case types.LiteralType():
            return _word(value, map(str, kind.values), place)
        case types.IntType(ge=int(low), le=int(high)):
            if type(value) is not int or not low <= value <= high:
                raise _expected(f"a whole number from {low} to {high}", value, place)
            return value
        case types.BoolType():
            return _flag(value, place)
    return _text(value, MAX_LENGTH, place)


def _each(items: list[object], kinds: Iterable[types.Type], place: Place) -> list[Any]:
    both = enumerate(zip(items, kinds, strict=False))
    return list(each_of(partial(_value, item, kind, (*place, i)) for i, (item, kind) in both))


def _fields(value: object, kind: types.StructType, place: Place) -> dict[str, Any]:
    fields = {field.name: field.type for field in kind.fields}
    keys = Names("key", fields)
    result: dict[str, Any] = {}

    def add(spelling: str, inner: object) -> None:
        if (words := field_key(spelling)) == REMOVE:
            raise fault((*place, spelling), "only a named entry can be removed")
        if (key := keys.get(words)) is None:
            raise fault((*place, spelling), keys.unknown(spelling))
        if key in result:
            raise fault((*place, key), "is given twice")
        if key != STAND_IN:
            result[key] = _value(inner, fields[key], (*place, key))
        elif inner:
            # Any form of the mark will do, so that built-in entries can be pasted and edited.
            result[key] = True

    each_of(partial(add, *pair) for pair in _pairs(value, place))
    return result


def _entries(value: object, kind: types.DictType, place: Place) -> dict[str, Any]:
    longest = MAX_LINK_NAME_LENGTH if place[-1] in ("links", "lanes") else MAX_NAME_LENGTH
    result: dict[str, Any] = {}
    seen: dict[str, str] = {}

    def add(spelling: str, entry: object) -> None:
        name = _text(spelling, longest, (*place, spelling))
        if isinstance(kind.key_type, types.LiteralType):
            name = Names("entry", map(str, kind.key_type.values)).find(name, (*place, name))
        if not name_key(name):
            raise fault((*place, name), "a name cannot be empty")
        if name_key(name) in seen:
            raise fault((*place, name), f"is given twice, also as {seen[name_key(name)]!r}")
        seen[name_key(name)] = spelling
        result[name] = _entry(entry, kind.value_type, (*place, name))

    each_of(partial(add, *pair) for pair in _pairs(value, place))
    return result


def _entry(value: object, kind: types.Type, place: Place) -> Any:
    rest, remove = {}, False
    for key, inner in _pairs(value, place):
        if name_key(key) == REMOVE:
            remove |= _flag(inner, (*place, REMOVE))
        else:
            rest[key] = inner
    if remove and rest:
        raise fault(place, "an entry that is removed takes no other keys")
    return {REMOVE: True} if remove else _value(rest, kind, place)


def _pairs(value: object, place: Place) -> Iterator[tuple[str, object]]:
    if not isinstance(value, Mapping):
        raise _expected("a table", value, place)
    if len(value) > MAX_ITEMS:
        raise fault(place, f"has more than {MAX_ITEMS} keys")
    for key, inner in value.items():
        if not isinstance(key, str):
            raise fault(place, f"a key must be text, not {_shown(key)}")
        yield key, inner


def _items(value: object, fewest: int, most: int, place: Place) -> list[object]:
    if not isinstance(value, list | tuple):
        raise _expected("a list in square brackets", value, place)
    if not fewest <= len(value) <= most:
        wanted = most if fewest == most else f"{fewest} to {most}"
        raise fault(place, f"must list {wanted} items, not {len(value)}")
    return list(value)


def _word(value: object, words: Iterable[str], place: Place) -> str:
    return Names("value", words).find(_text(value, MAX_LENGTH, place), place)


def _flag(value: object, place: Place) -> bool:
    if not isinstance(value, bool):
        raise _expected("true or false", value, place)
    return value


def _text(value: object, longest: int, place: Place) -> str:
    if not isinstance(value, str):
        raise _expected("text in quotes", value, place)
    if len(value.strip()) <= MAX_LENGTH:
        spaced = (" " if c == "\t" or unicodedata.category(c) == "Zs" else c for c in value.strip())
        value = unicodedata.normalize("NFC", " ".join(filter(None, "".join(spaced).split(" "))))
    if len(value) > longest:
        raise fault(place, f"is longer than the limit of {longest} characters")
    if not value.isprintable():
        raise fault(place, "holds a control character or an invisible one")
    return value


def _expected(what: str, value: object, place: Place) -> Exception:
    return fault(place, f"must be {what}, not {_shown(value)}")


def _shown(value: object) -> str:
    match value:
        case bool():
            return str(value).lower()
        case int() if abs(value) > 10**20:
            return "a number of that size"
        case int() | float() | None:
            return repr(value)
        case str():
            return f"the text {shorten(value)!r}"
        case Mapping():
            return "a table"
    return f"a {type(value).__name__}"
