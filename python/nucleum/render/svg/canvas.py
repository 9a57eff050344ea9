"""Pictures as arrays of pixels, of which only what changes is drawn again. It needs Pillow."""

import itertools
import math
from collections.abc import Iterable
from operator import attrgetter

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor

from nucleum.render.svg.elements import BACKGROUND
from nucleum.render.svg.parts import Part, Picture
from nucleum.render.svg.sprites import Box, Sprite, separated, sprite_of

_FILTER = Image.Resampling.HAMMING
_FILTER_REACH = 2
"""A bound, in the frame's pixels, on how far a change spreads in scaling."""
_TILE_WIDTH, _TILE_HEIGHT = 96, 32


class Canvas:
    """Fits one picture after another into a square frame.

    A picture's height, and so its scale, changes every few turns. It is therefore kept at full size
    and scaled from there, in fixed tiles, so that a frame never depends on those before it.
    """

    def __init__(self, side: int) -> None:
        self._side = side
        self._shown = self._nothing()

    def frame(self, picture: Picture) -> NDArray[np.uint8]:
        """A new array of rows of RGB pixels, with the picture in its top left corner."""
        # If the drawing is interrupted, the next starts afresh.
        (old, table, frame), self._shown = self._shown, self._nothing()
        parts = sorted(
            (each for part in picture.parts for each in separated(part)), key=attrgetter("depth")
        )
        sprites = {part: old.get(part) or sprite_of(part) for part in parts}
        changed = _outermost({(sprites.get(p) or old[p]).box for p in sprites.keys() ^ old.keys()})
        size, to_scale = (picture.width, picture.height), changed
        if frame is None or table.size != size:
            table, earlier = Image.new("RGB", size, BACKGROUND), table
            table.paste(earlier)
            row = np.full((self._side, 3), ImageColor.getrgb(BACKGROUND), np.uint8)
            frame, to_scale = np.tile(row, (self._side, 1, 1)), [(0, 0, *size)]
        for box in changed:
            table.paste(_composed(sprites.values(), box), box)
        self._scale(table, to_scale, frame)
        self._shown = sprites, table, frame
        return frame.copy()

    def _nothing(self) -> tuple[dict[Part, Sprite], Image.Image, NDArray[np.uint8] | None]:
        return {}, Image.new("RGB", (0, 0)), None

    def _scale(self, table: Image.Image, boxes: list[Box], frame: NDArray[np.uint8]) -> None:
        """Brings the frame's tiles up to date that show any of these boxes of the table."""
        width, height = (math.ceil(self._side * each / max(table.size)) for each in table.size)
        tiles: set[tuple[int, int]] = set()
        for left, top, right, bottom in boxes:
            columns = _tiles(left / table.width, right / table.width, width, _TILE_WIDTH)
            rows = _tiles(top / table.height, bottom / table.height, height, _TILE_HEIGHT)
            tiles.update(itertools.product(columns, rows))
        for x, y in tiles:
            right, bottom = min(x + _TILE_WIDTH, width), min(y + _TILE_HEIGHT, height)
            source = (
                x * table.width / width,
                y * table.height / height,
                right * table.width / width,
                bottom * table.height / height,
            )
            tile = table.resize((right - x, bottom - y), _FILTER, source)
            frame[y:bottom, x:right] = np.asarray(tile)


def _tiles(start: float, end: float, length: int, tile: int) -> range:
    """The first pixel of each tile that shows the stretch between these fractions of a side."""
    first = max(0, math.floor(start * length) - _FILTER_REACH)
    return range(first - first % tile, min(length, math.ceil(end * length) + _FILTER_REACH), tile)


def _outermost(boxes: Iterable[Box]) -> list[Box]:
    """The boxes that lie within no other."""
    kept: list[Box] = []
    for box in sorted(boxes, key=lambda box: (box[0] - box[2]) * (box[3] - box[1])):
        left, top, right, bottom = box
        if not any(a <= left and b <= top and right <= c and bottom <= d for a, b, c, d in kept):
            kept.append(box)
    return kept


def _composed(sprites: Iterable[Sprite], box: Box) -> Image.Image:
    """What the box shows of the sprites, which are in the order of drawing."""
    left, top, right, bottom = box
    patch = Image.new("RGB", (right - left, bottom - top), BACKGROUND)
    for image, (x, y, end_x, end_y) in sprites:
        if x < right and left < end_x and y < bottom and top < end_y:
            patch.paste(image, (x - left, y - top), image)
    return patch
