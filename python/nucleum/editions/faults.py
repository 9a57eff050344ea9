"""Finds all the faults of a user's corrections, where a build stops at the first that it meets.

It takes what is faulty out of the files and builds again, until that finds nothing new.
"""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from nucleum.components.corrections import Corrections, RawCorrections, corrections_from
from nucleum.components.names import field_key
from nucleum.components.normalization import REMOVE
from nucleum.errors import MAX_FAULTS, InvalidData, together

_MAX_BUILDS = 30

_Keys: TypeAlias = tuple[str, ...]


def all_faults(
    error: InvalidData, raws: list[RawCorrections], build: Callable[[Corrections], object]
) -> InvalidData:
    """The error, with the further faults that `build` finds in the rest of the sheets."""
    faults: list[InvalidData] = []
    taken_out: set[_Keys] = set()
    for _ in range(_MAX_BUILDS):
        found = [(_keys(fault), _in_its_file(fault, raws)) for fault in error.faults]
        faults += [fault for keys, fault in found if not _follows(fault, keys, taken_out)]
        if not all(keys for keys, _ in found) or len(faults) >= MAX_FAULTS:
            break
        taken_out.update(keys for keys, _ in found)
        rest = [RawCorrections(file, _rest(data, file, found, raws)) for file, data in raws]
        if rest == raws or not any(data for _, data in rest):
            break
        raws = rest
        try:
            build(corrections_from(raws))
            break
        except InvalidData as further:
            error = further
    return together(faults)


def _keys(fault: InvalidData) -> _Keys:
    """The keys of the fault's place, without the indices of lists."""
    return tuple(field_key(key) for key in fault.details.path if isinstance(key, str))


def _in_its_file(fault: InvalidData, raws: list[RawCorrections]) -> InvalidData:
    """A fault in the result of several files belongs to the last one that names its place."""
    if any(raw.file == fault.file for raw in raws):
        return fault
    naming = (raw.file for raw in reversed(raws) if _holds(raw.data, _keys(fault)))
    return fault.replace(file=next(naming, fault.file))


def _follows(fault: InvalidData, keys: _Keys, taken_out: set[_Keys]) -> bool:
    """Whether the fault comes from what we have taken out, and so is not the user's."""
    if missing := fault.details.missing_fields:
        return all((*keys, field) in taken_out for field in missing)
    name = fault.details.unknown_name
    if name and any(field_key(name) == other[-1] for other in taken_out):
        return True
    # Too few of something, or a value that does not fit the built-in one beside it.
    return any(other[: len(keys)] == keys for other in taken_out)


def _rest(
    data: Any, file: str | None, found: list[tuple[_Keys, InvalidData]], raws: list[RawCorrections]
) -> Any:
    for keys, fault in found:
        if any(_holds(raw.data, keys) for raw in raws):
            data = _without(data, keys) if fault.file in (file, None) else data
        # No file names the place. Then the cause is a removal, or else lies near the place.
        elif any(_without_removals(raw.data) != raw.data for raw in raws):
            data = _without_removals(data)
        else:
            near = (keys[:n] for n in range(len(keys), 0, -1) if _holds(data, keys[:n]))
            data = _without(data, next(near, keys))
    return data


def _holds(data: Any, keys: _Keys) -> bool:
    if not keys or not isinstance(data, Mapping):
        return not keys
    return any(_is(key, keys[0]) and _holds(inner, keys[1:]) for key, inner in data.items())


def _without(data: Any, keys: _Keys) -> Any:
    """A table that this leaves empty goes too."""
    if not isinstance(data, Mapping):
        return data
    rest = dict(data)
    for key in (key for key in data if _is(key, keys[0])):
        rest[key] = _without(data[key], keys[1:]) if keys[1:] else {}
        if rest[key] == {}:
            del rest[key]
    return rest


def _without_removals(data: Any) -> Any:
    if not isinstance(data, Mapping):
        return data
    rest = {key: _without_removals(inner) for key, inner in data.items() if not _is(key, REMOVE)}
    return {key: inner for key, inner in rest.items() if inner != {} or data[key] == {}}


def _is(spelling: object, key: str) -> bool:
    return isinstance(spelling, str) and field_key(spelling[:200]) == key
