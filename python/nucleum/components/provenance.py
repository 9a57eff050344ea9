"""Says of each value whether it is printed, a stand-in or corrected."""

from collections.abc import Iterator
from typing import Any, Literal, TypeAlias

import msgspec

from nucleum.components.loading import Components
from nucleum.components.schema import Entry
from nucleum.rules.places import Place

Status: TypeAlias = Literal["printed", "stand-in", "corrected"]


class Value(msgspec.Struct, frozen=True):
    """A field of an entry, or one item of a field that is a list."""

    entry: Place
    field: str
    """The field's name, as "number" or "urban[0]"."""
    value: Any
    status: Status

    @property
    def key(self) -> str:
        """The field without the item's number."""
        return self.field.partition("[")[0]


def list_values(components: Components) -> list[Value]:
    """Every value in data order. A field at its default is skipped, unless corrected or marked."""
    return list(_within(components.box, (), components.corrected))


def _within(node: object, place: Place, corrected: frozenset[Place]) -> Iterator[Value]:
    if isinstance(node, dict):
        for name, inner in node.items():
            yield from _within(inner, (*place, name), corrected)
        return
    assert isinstance(node, msgspec.Struct)
    marks = node.stand_in if isinstance(node, Entry) else False
    for field in msgspec.structs.fields(node):
        value, at = getattr(node, field.name), (*place, field.name)
        if isinstance(value, dict | Entry):
            yield from _within(value, at, corrected)
        elif at in corrected:
            for label, item in _items(field.name, value):
                yield Value(place, label, item, "corrected")
        elif field.name in ("stand_in", "expansion"):
            continue
        elif value != field.default or (isinstance(marks, tuple) and field.name in marks):
            for label, item in _items(field.name, value):
                marked = marks if isinstance(marks, bool) else field.name in marks or label in marks
                yield Value(place, label, item, "stand-in" if marked else "printed")


def _items(name: str, value: object) -> list[tuple[str, object]]:
    if isinstance(value, tuple) and value:
        return [(f"{name}[{i}]", item) for i, item in enumerate(value)]
    return [(name, value)]
