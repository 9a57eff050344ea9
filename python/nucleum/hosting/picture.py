"""The map as pieces with ids, for a page that lights them up and redraws only those that change."""

from functools import lru_cache
from operator import attrgetter

import msgspec

from nucleum.editions.catalog import Edition
from nucleum.editions.index import index_of
from nucleum.interface.game import BaseGame
from nucleum.render.svg.parts import ids_of
from nucleum.render.svg.world import World

# Tighter than in the whole table's picture, so that the print is larger on a screen.
_AREA = complex(1000, 740)


class Piece(msgspec.Struct, frozen=True):
    """SVG markup that fills a box from the origin, and where that box goes."""

    id: str
    markup: str
    x: float
    y: float
    width: float
    height: float
    angle: float
    """In degrees, about the centre."""


class MapPicture(msgspec.Struct, frozen=True):
    width: float
    height: float
    pieces: list[Piece]
    """The lowest first."""


def map_picture(game: BaseGame) -> MapPicture:
    """The map with all that stands on it."""
    world = _world(game.edition)
    parts = sorted(world.parts(game.position), key=attrgetter("depth"))
    pieces = [
        Piece(name or "ground", block.markup, x, y, block.width, block.height, angle)
        for (_, x, y, angle, block), name in zip(parts, ids_of(parts), strict=True)
    ]
    return MapPicture(world.size.real, world.size.imag, pieces)


@lru_cache(maxsize=16)
def _world(edition: Edition) -> World:
    return World(index_of(edition), 0, _AREA)
