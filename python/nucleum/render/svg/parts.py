"""A picture is a set of parts, so that two pictures can be compared."""

from collections import Counter
from collections.abc import Iterable, Iterator
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from nucleum.formats.pieces import piece_id
from nucleum.render.svg.elements import GLOW, number, rect


class Depth(IntEnum):
    """Deeper parts are drawn first. Parts of one depth never overlap, but for rings."""

    GROUND = 0
    PANEL = 1
    PIECE = 2
    RING = 3


class Block(NamedTuple):
    """Markup that fills a box from the origin."""

    width: float
    height: float
    markup: str
    name: str = ""
    """What it shows. Only a block with a name is ringed when it changes."""

    def at(self, x: float, y: float, depth: Depth = Depth.PIECE, angle: float = 0) -> "Part":
        """The block as a part, with its top left corner at the point."""
        return Part(depth, _rounded(x), _rounded(y), angle, self)

    def named(self, name: str) -> "Block":
        """A copy with this name, so that it is ringed when it changes."""
        return Block(self.width, self.height, self.markup, name)


class Part(NamedTuple):
    """A block in its place, turned about its centre by `angle` degrees."""

    depth: Depth
    x: float
    y: float
    angle: float
    block: Block

    @property
    def transform(self) -> str:
        """The SVG `transform` that puts the block in its place."""
        shift = f"translate({number(self.x)} {number(self.y)})"
        if not self.angle:
            return shift
        turn = self.angle, self.block.width / 2, self.block.height / 2
        return f"{shift}rotate({' '.join(map(number, turn))})"

    def ring(self, weight: float) -> "Part":
        """An outline that highlights the part."""
        width, height = self.block.width, self.block.height
        edge = rect(-1, -1, width + 2, height + 2, "none", rx=5, stroke=GLOW, stroke_width=weight)
        return Block(width, height, edge).at(self.x, self.y, Depth.RING, self.angle)


class Picture(NamedTuple):
    """The parts of a picture, and its size."""

    width: int
    height: int
    parts: list[Part]


@lru_cache(maxsize=8192)
def _rounded(coordinate: float) -> float:
    """Cached, as `round` goes through decimal text."""
    return round(coordinate, 1)


def ids_of(parts: Iterable[Part]) -> Iterator[str | None]:
    """An id for each part that has a name. A second part of one name gets `~2`."""
    seen: Counter[str] = Counter()
    for name in (piece_id(part.block.name) for part in parts):
        seen[name] += 1
        yield name + f"~{seen[name]}" * (seen[name] > 1) if name else None
