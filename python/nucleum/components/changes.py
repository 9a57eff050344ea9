"""What a file of corrections changes in the built-in data."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from nucleum.components.corrections import Corrections
from nucleum.components.loading import load_components
from nucleum.rules.places import Place


class Change(NamedTuple):
    """A field with its two values, or an entry that is added (no `old`) or removed (no `new`)."""

    place: Place
    old: Any
    new: Any


def list_changes(revision: int, corrections: Corrections) -> list[Change]:
    """What the corrections change in this revision, in the order of the data."""
    old, new = load_components(revision), load_components(revision, corrections)
    return list(_between(old.box, new.box, ()))


def _between(old: Any, new: Any, place: Place) -> Iterator[Change]:
    if isinstance(old, msgspec.Struct) and isinstance(new, msgspec.Struct):
        old, new = msgspec.structs.asdict(old), msgspec.structs.asdict(new)
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _between(old.get(key), new.get(key), (*place, key))
    elif old != new:
        yield Change(place, old, new)
