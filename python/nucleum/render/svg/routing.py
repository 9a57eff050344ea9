"""Draws the lines between the cities, and finds clear places for the stops on them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from nucleum.render.svg.geometry import Box, Curve, hull, inside, unit
from nucleum.render.svg.relaxation import CLEARANCE, Way, islands

STOP_WIDTH = 22

_BENDS = (0, *(side * bend for bend in (18, 36, 60, 90, 130, 180, 240) for side in (1, -1)))
_SLIDES = (0.5, 0.3, 0.7, 0.1, 0.9)
_COLLISION = 100_000


class Stop(NamedTuple):
    """The place of a railway space or a berth on a route."""

    centre: complex
    direction: complex


class Route(NamedTuple):
    """The course of a way across the map. A lower `cost` is a clearer course."""

    curve: Curve
    stops: list[Stop]
    line: list[complex]
    """Points of the curve that its two boxes do not hide."""
    rim: list[complex]
    """Points round the edge of its stops."""
    cost: float


def route_all(boxes: Sequence[Box], ways: Sequence[Way]) -> list[Route] | None:
    """A route for each way, or None if some stop has no clear place."""
    routes: dict[int, Route] = {}
    order = sorted(range(len(ways)), key=lambda index: ways[index].kind != "link")
    shores = [hull(boxes[index] for index in group) for group in islands(len(boxes), ways)]
    # The second pass lets the early routes make room for the late ones.
    for index in order * 2:
        routes.pop(index, None)
        others = [(ways[other], route) for other, route in routes.items()]
        routes[index] = _best(ways[index], boxes, others, shores * ways[index].by_sea)
    if any(route.cost >= _COLLISION for route in routes.values()):
        return None
    return [routes[index] for index in range(len(ways))]


def _best(
    way: Way, boxes: Sequence[Box], others: list[tuple[Way, Route]], shores: list[list[complex]]
) -> Route:
    first, second = boxes[way.first], boxes[way.second]
    lines = {cell for _, route in others for cell in map(_cell, route.line)}
    taken = [(stop, other.stop_length) for other, route in others for stop in route.stops]
    best: Route | None = None
    for bend in _BENDS:
        if best and best.cost <= abs(bend):
            break
        curve = Curve(first.centre, second.centre, bend)
        line = [p for p in curve.points if not first.holds(p) and not second.holds(p)]
        near = Box.around(curve.points, 2 * CLEARANCE)
        cards = [box for box in boxes if box.meets(near)]
        tiles = [(stop, length) for stop, length in taken if near.holds(stop.centre, length / 2)]
        cost = (
            abs(bend)
            + 300 * sum(b.holds(p, 5) for b in cards if b not in (first, second) for p in line)
            + 200 * sum(_covers(stop, length, p) for stop, length in tiles for p in line)
            + 12 * sum(inside(p, shore) for shore in shores for p in line)
            + 40 * sum(_cell(p) in lines for p in line)
        )
        for slide, stops in _placements(way, curve, first, second):
            rim = [point for stop in stops for point in _rim(stop, way.stop_length)]
            blocked = (
                any(box.holds(point, 2) for box in cards for point in rim)
                or any(_covers(stop, length, p) for stop, length in tiles for p in rim)
                or _kinked(stops)
            )
            total = cost + _COLLISION * blocked + 20 * abs(slide - 0.5)
            total += 30 * sum(_cell(point) in lines for point in rim)
            if best is None or total < best.cost:
                best = Route(curve, stops, line, rim, total)
            if total == cost:
                break
    assert best is not None
    return best


def _placements(way: Way, curve: Curve, *ends: Box) -> Iterator[tuple[float, list[Stop]]]:
    """The stops in a row, at several places on the part of the curve that can be seen."""
    lengths = zip(curve.lengths, curve.points, strict=True)
    seen = [far for far, point in lengths if not any(box.holds(point) for box in ends)] or [0.0]
    spare = seen[-1] - seen[0] - way.stops * way.pitch
    for slide in _SLIDES:
        stops = []
        for index in range(way.stops):
            start = seen[0] + spare * slide + index * way.pitch
            back, front = curve.at(start), curve.at(start + way.pitch)
            stops.append(Stop((back + front) / 2, unit(front - back)))
        yield slide, stops


def _kinked(stops: list[Stop]) -> bool:
    """Whether the curve is so tight that neighbours would touch at their corners."""
    return any(abs(a.direction - b.direction) > 0.25 for a, b in pairwise(stops))


def _rim(stop: Stop, length: float) -> list[complex]:
    """The points are so close that no corner can slip in between two of them."""
    half = complex(length, STOP_WIDTH) / 2
    corners = [half, half.conjugate(), -half, -half.conjugate(), half]
    return [
        stop.centre + stop.direction * (start + unit(end - start) * far)
        for start, end in pairwise(corners)
        for far in range(0, int(abs(end - start)), 4)
    ]


def _covers(stop: Stop, length: float, point: complex) -> bool:
    seen = (point - stop.centre) / stop.direction
    return abs(seen.imag) < CLEARANCE and abs(seen.real) < length / 2 + 3


def _cell(point: complex) -> tuple[float, float]:
    return point.real // 9, point.imag // 9
