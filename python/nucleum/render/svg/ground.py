"""What lies under the cities: land, sea and lines."""

from collections.abc import Iterator, Sequence

from nucleum.render.svg.elements import FAINT, element, number, rect
from nucleum.render.svg.geometry import Box, hull
from nucleum.render.svg.layout import Layout
from nucleum.render.svg.relaxation import Way, islands
from nucleum.render.svg.routing import Route
from nucleum.render.svg.transport import SEA_LINE

LAND = "#e4e6c9"
SEA = "#cde6f0"
_SHALLOWS = "#b3d6e4"
_CHANNEL = 44


def ground(layout: Layout, ways: Sequence[Way]) -> str:
    """The land is the whole map, unless there are Shipping lanes."""
    frame = layout.frame
    sea = any(way.by_sea for way in ways)
    x, y, size = frame.corner.real, frame.corner.imag, frame.half * 2
    markup = [rect(x, y, size.real, size.imag, SEA if sea else LAND, rx=12, stroke=FAINT)]
    # Each island clears the sea round it, in case a larger one reaches that far.
    for island in sorted(islands(len(layout.boxes), ways), key=len, reverse=True) * sea:
        land = "".join(dict.fromkeys(_land(island, layout.boxes, ways)))
        for color, width in ((SEA, 104), (_SHALLOWS, 40), (LAND, 30)):
            style = {"fill": color, "stroke": color, "stroke_linejoin": "round"}
            markup.append(element("path", d=land, stroke_width=width, **style))
    # A lane that links shut in, or that grazes a coast, gets water of its own.
    lanes = "".join(_path(r) for way, r in zip(ways, layout.routes, strict=True) if way.by_sea)
    if lanes:
        markup.append(element("path", d=lanes, fill="none", stroke=SEA, stroke_width=_CHANNEL))
    lines = [_line(way, route) for way, route in zip(ways, layout.routes, strict=True)]
    markup.append(element("g", "".join(lines), fill="none"))
    view = _points([frame.corner, size])
    return element("svg", "".join(markup), width=size.real, height=size.imag, viewBox=view)


def _land(island: list[int], boxes: Sequence[Box], ways: Sequence[Way]) -> Iterator[str]:
    """A patch round each city and those near it. Together they leave bays open."""
    joined = {frozenset(way[:2]) for way in ways if not way.by_sea}
    for city in island:
        near = (
            boxes[other]
            for other in island
            if {city, other} in joined or abs(boxes[other].centre - boxes[city].centre) < 300
        )
        yield f"M{_points(hull(near))}z"


def _points(points: Sequence[complex]) -> str:
    return " ".join(f"{number(point.real)} {number(point.imag)}" for point in points)


def _path(route: Route) -> str:
    start, *others = route.curve.controls
    return f"M{_points([start])}C{_points(others)}"


def _line(way: Way, route: Route) -> str:
    d = _path(route)
    if way.kind == "link":
        sleepers = element("path", d=d, stroke="#8c826f", stroke_width=9, stroke_dasharray="2 5")
        return sleepers + element("path", d=d, stroke="#5c5446", stroke_width=3)
    if way.by_sea:
        return element("path", d=d, stroke=SEA_LINE, stroke_width=2.5, stroke_dasharray="9 6")
    dots = {"stroke_dasharray": "0 8", "stroke_linecap": "round"}
    return element("path", d=d, stroke="#3a3630", stroke_width=4.5, **dots)
