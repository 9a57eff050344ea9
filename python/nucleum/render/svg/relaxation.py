"""Moves the cities from where the map has them until there is room between them."""

import cmath
from collections.abc import Sequence
from itertools import chain, combinations
from typing import Literal, NamedTuple

from nucleum.render.svg.geometry import Box, unit

CLEARANCE = 14
"""From the middle of a line to anything else: half the width of a railway tile, and some air."""

_ROUNDS = 200
_GAP = 22
_STRAIT = 90


class Way(NamedTuple):
    """A line between two boxes, with stops along it: railway spaces, or a berth for Boats."""

    first: int
    second: int
    stops: int
    stop_length: float
    kind: Literal["link", "lane", "coal"]

    @property
    def by_sea(self) -> bool:
        """Such a line bends round the boxes. They make way for the others."""
        return self.kind == "lane"

    @property
    def pitch(self) -> float:
        """The length that each stop takes up along the line."""
        return self.stop_length + 4


def islands(count: int, ways: Sequence[Way]) -> list[list[int]]:
    """The boxes in groups that only Shipping lanes join. Without lanes there is no sea."""
    if not any(way.by_sea for way in ways):
        return [list(range(count))]
    groups = [[index] for index in range(count)]
    for way in ways:
        if not way.by_sea:
            joined = [group for group in groups if way.first in group or way.second in group]
            groups = [group for group in groups if group not in joined]
            groups.append(sorted(chain(*joined)))
    return groups


def spread(boxes: Sequence[Box], ways: Sequence[Way], size: complex, air: float) -> None:
    """Moves the boxes within an area of this size. `air` widens every gap."""
    homes, halves = [box.centre for box in boxes], [box.half for box in boxes]
    island = {index: group for group in islands(len(boxes), ways) for index in group}
    gaps = [
        (boxes[first], boxes[second], air + (_GAP if second in island[first] else _STRAIT))
        for first, second in combinations(range(len(boxes)), 2)
    ]
    for index, box in enumerate(boxes):
        # Boxes on one spot or in one row need a hint of where to go.
        box.centre += cmath.rect(2, index * 2.4)
    for step in range(_ROUNDS):
        # Everything grows from a point, so that no city jumps over a line.
        grown = min(1.0, (step + 1) / (_ROUNDS * 0.6))
        for box, home, half in zip(boxes, homes, halves, strict=True):
            box.half = half * grown
            box.centre += (home - box.centre) * 0.05 * (1 - grown)
        for way in ways:
            if not way.by_sea and step < _ROUNDS * 0.9:
                _make_way(boxes, way)
            visible = (way.stops * way.pitch + 4 + air) * grown
            _lengthen(boxes[way.first], boxes[way.second], visible)
        for first, second, gap in gaps:
            _part(first, second, gap * grown)
        for box in boxes:
            box.centre = complex(
                min(max(box.centre.real, box.half.real), size.real - box.half.real),
                min(max(box.centre.imag, box.half.imag), size.imag - box.half.imag),
            )


def _push(first: Box, second: Box, by: complex) -> None:
    first.centre -= by / 2
    second.centre += by / 2


def _part(first: Box, second: Box, gap: float) -> None:
    away, least = second.centre - first.centre, first.half + second.half
    across, down = least.real + gap - abs(away.real), least.imag + gap - abs(away.imag)
    if across > 0 and down > 0:
        if across < down:
            _push(first, second, across if away.real > 0 else -across)
        else:
            _push(first, second, 1j * (down if away.imag > 0 else -down))


def _lengthen(first: Box, second: Box, visible: float) -> None:
    span = second.centre - first.centre
    direction = unit(span)
    # A line that leaves at a slant needs more room for the corners of its first tile.
    margin = 3 + 11 * abs(direction.real * direction.imag) * 2
    lacking = first.reach(direction, margin) + second.reach(direction, margin) + visible - abs(span)
    if lacking > 0:
        _push(first, second, direction * lacking)


def _make_way(boxes: Sequence[Box], way: Way) -> None:
    first, second = boxes[way.first], boxes[way.second]
    span = second.centre - first.centre
    length, direction = abs(span), unit(span)
    normal = direction * 1j
    for box in boxes:
        seen = (box.centre - first.centre) / direction
        if box is first or box is second or not 0 < seen.real < length:
            continue
        extent = box.half.real * abs(normal.real) + box.half.imag * abs(normal.imag)
        lacking = extent + CLEARANCE + 6 - abs(seen.imag)
        if lacking > 0:
            push, share = normal * (lacking if seen.imag > 0 else -lacking) / 4, seen.real / length
            box.centre += push
            first.centre -= push * (1 - share)
            second.centre -= push * share
