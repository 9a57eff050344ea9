"""Boxes and curves. A point is a complex number."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Self


@dataclass(slots=True, eq=False)
class Box:
    """An upright rectangle."""

    centre: complex
    half: complex
    """Half its width and half its height."""

    @classmethod
    def around(cls, points: Sequence[complex], margin: float) -> Self:
        """The smallest box that holds the points, widened by the margin."""
        across, down = [point.real for point in points], [point.imag for point in points]
        low, high = complex(min(across), min(down)), complex(max(across), max(down))
        return cls((low + high) / 2, (high - low) / 2 + complex(margin, margin))

    @property
    def corner(self) -> complex:
        """The top left corner."""
        return self.centre - self.half

    def holds(self, point: complex, margin: float = 0) -> bool:
        """Whether the point lies in the box, or within the margin of it."""
        away = point - self.centre
        return abs(away.real) < self.half.real + margin and abs(away.imag) < self.half.imag + margin

    def meets(self, other: "Box", margin: float = 0) -> bool:
        """Whether the boxes overlap, or come within the margin of each other."""
        return Box(self.centre, self.half + other.half).holds(other.centre, margin)

    def reach(self, direction: complex, margin: float) -> float:
        """How far it is from the centre to the margin's edge, along a unit vector."""
        return 1 / max(
            abs(direction.real) / (self.half.real + margin),
            abs(direction.imag) / (self.half.imag + margin),
        )


def unit(vector: complex) -> complex:
    """The vector at length 1. The zero vector points right."""
    return vector / abs(vector) if vector else 1


class Curve:
    """A curve from one point to another, bowed sideways by `bend`."""

    def __init__(self, start: complex, end: complex, bend: float) -> None:
        span = end - start
        side = unit(span) * 1j * bend * 4 / 3
        # A wide bow leaves its ends sideways, so that it clears their neighbours.
        inset = span * (0.25 - abs(bend) / 600)
        self.controls = a, b, c, d = start, start + inset + side, end - inset + side, end
        count = max(8, int((abs(span) + abs(bend)) / 7))
        self.points = [
            (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d
            for t in (step / count for step in range(count + 1))
        ]
        self.lengths = [0.0, *accumulate(abs(q - p) for p, q in pairwise(self.points))]

    def at(self, length: float) -> complex:
        """The point that far along."""
        after = min(max(bisect_left(self.lengths, length), 1), len(self.points) - 1)
        start, end = self.points[after - 1 : after + 1]
        return start + unit(end - start) * (length - self.lengths[after - 1])


def _turn(start: complex, end: complex, point: complex) -> float:
    return ((end - start).conjugate() * (point - end)).imag


def inside(point: complex, outline: list[complex]) -> bool:
    """Whether a point lies within what `hull` gave."""
    return all(_turn(start, end, point) > 0 for start, end in pairwise([*outline, outline[0]]))


def hull(boxes: Iterable[Box]) -> list[complex]:
    """The convex outline of the boxes, by Andrew's monotone chain."""

    def side(ordered: list[complex]) -> list[complex]:
        chain: list[complex] = []
        for point in ordered:
            while len(chain) > 1 and _turn(chain[-2], chain[-1], point) <= 0:
                chain.pop()
            chain.append(point)
        return chain[:-1]

    halves = ((box, half) for box in boxes for half in (box.half, box.half.conjugate()))
    points = [box.centre + sign * half for box, half in halves for sign in (1, -1)]
    ordered = sorted(points, key=lambda point: (point.real, point.imag))
    return side(ordered) + side(ordered[::-1])
