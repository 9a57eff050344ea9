"""Where everything on a map goes. Nothing is placed by hand, so any map can be drawn."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from nucleum.render.svg.geometry import Box
from nucleum.render.svg.relaxation import Way, spread
from nucleum.render.svg.routing import Route, route_all

AREA = complex(1160, 940)
_MARGIN = 26


class Place(NamedTuple):
    """A city or a coal area."""

    at: tuple[int, int]
    """In percent of the map's width and height."""
    size: complex


class Layout(NamedTuple):
    """A box for each place, a route for each way, and the frame around them all."""

    boxes: list[Box]
    routes: list[Route]
    frame: Box


def lay_out(places: Sequence[Place], ways: Sequence[Way], area: complex = AREA) -> Layout:
    """The map grows from `area` until no card or stop touches another."""
    growth = 1.0
    while (layout := _attempt(places, ways, area * growth, growth)) is None:
        # Small steps first, as a larger map means smaller print.
        growth *= 1.05 if growth < 1.25 else 1.3
    return layout


def _attempt(
    places: Sequence[Place], ways: Sequence[Way], area: complex, growth: float
) -> Layout | None:
    boxes = [Box(_home(place, area), place.size / 2) for place in places]
    spread(boxes, ways, area, air=40 * (growth - 1))
    if any(first.meets(second, 12) for first, second in combinations(boxes, 2)):
        return None
    if (routes := route_all(boxes, ways)) is None:
        return None
    points = [box.centre + side * box.half for box in boxes for side in (-1, 1)]
    points += [point for route in routes for point in (*route.line, *route.rim)]
    return Layout(boxes, routes, Box.around([*points, 0j, area], _MARGIN))


def _home(place: Place, area: complex) -> complex:
    return complex(place.at[0] * area.real, place.at[1] * area.imag) / 100
