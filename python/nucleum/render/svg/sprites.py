"""The pixels of a picture's parts, at one pixel for each unit. It needs resvg-py and Pillow."""

import cmath
import io
import math
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import resvg_py
from PIL import Image

from nucleum.render.svg.elements import FONT, element, number
from nucleum.render.svg.parts import Block, Part
from nucleum.render.svg.symbols import definitions

Box = tuple[int, int, int, int]
"""Left, top, right and bottom, in pixels."""

_OVERHANG = 6
"""How far a block's strokes and letters may reach out of its box."""
_SMALL_AREA = 40_000
_WIDE = 1000
# A text of a stated length that starts or ends at `x`.
_LINE = re.compile(
    r'<text(?![^>]*"middle") x="([^"]+)"[^>]* textLength="([^"]+)"[^>]*>[^<]*</text>'
)
# A panel's background. All of its rows between the corners are alike, so only a low one is drawn.
_PANEL = re.compile(
    r'(?P<head><rect x="0" y="0" width="[^"]+" height=")(?P<height>[^"]+)'
    r'(?P<tail>" fill="#\w+" rx="10" stroke="#\w+" stroke-width="\d"/>)'
)
_PANEL_DRAWN = 32
_TALLEST_STRETCHED = 700
"""resvg rounds the far corners of taller panels otherwise. Those seldom change."""


class Sprite(NamedTuple):
    """A part's pixels, with transparency, and the box that they cover."""

    image: Image.Image
    box: Box


def separated(part: Part) -> Iterator[Part]:
    """The part, or each text of a wide one that has only texts, since letters are slow to draw."""
    _, height, markup, _ = part.block
    if part.block.width < _WIDE or part.angle or _LINE.sub("", markup):
        yield part
        return
    for line in _LINE.finditer(markup):
        x, length = float(line[1]), float(line[2])
        left = math.floor(x - length if 'anchor="end"' in line[0] else x)
        moved = element("g", line[0], transform=f"translate({-left})")
        yield Block(length + 1, height, moved).at(part.x + left, part.y, part.depth)


def sprite_of(part: Part) -> Sprite:
    """The part, drawn alone. One that moves by whole pixels is not drawn again."""
    half = complex(part.block.width, part.block.height) / 2
    turn = cmath.rect(1, math.radians(part.angle))
    corners = half * turn, half.conjugate() * turn
    across = max(abs(corner.real) for corner in corners) + _OVERHANG
    down = max(abs(corner.imag) for corner in corners) + _OVERHANG
    left, top = math.floor(part.x + half.real - across), math.floor(part.y + half.imag - down)
    width, height = math.ceil(2 * across) + 1, math.ceil(2 * down) + 1
    draw = _draw_small if width * height <= _SMALL_AREA else _draw_large
    transform = part._replace(x=part.x - left, y=part.y - top).transform
    image, (x, y, right, bottom) = draw(part.block.markup, transform, width, height)
    return Sprite(image, (left + x, top + y, left + right, top + bottom))


def _draw(markup: str, transform: str, width: int, height: int) -> Sprite:
    panel = (
        None if "rotate" in transform or height > _TALLEST_STRETCHED else _PANEL.fullmatch(markup)
    )
    if panel and (cut := math.floor(float(panel["height"])) - _PANEL_DRAWN) > 0:
        low = f"{panel['head']}{number(float(panel['height']) - cut)}{panel['tail']}"
        return _stretched(_draw_small(low, transform, width, height - cut), cut)
    content = element("g", markup, transform=transform)
    document = element(
        "svg",
        definitions() + content if "<use" in markup else content,
        xmlns="http://www.w3.org/2000/svg",
        width=width,
        height=height,
        font_family=FONT,
    )
    image = Image.open(io.BytesIO(resvg_py.svg_to_bytes(document))).convert("RGBA")
    box = image.getbbox() or (0, 0, 1, 1)
    return Sprite(image.crop(box), box)


def _stretched(sprite: Sprite, rows: int) -> Sprite:
    """With so many more copies of its middle row."""
    (left, top, right, bottom), (width, height) = sprite.box, sprite.image.size
    middle = height // 2
    image = sprite.image.crop((0, middle, width, middle + 1)).resize(
        (width, height + rows), Image.Resampling.NEAREST
    )
    image.paste(sprite.image.crop((0, 0, width, middle)))
    image.paste(sprite.image.crop((0, middle, width, height)), (0, middle + rows))
    return Sprite(image, (left, top, right, bottom + rows))


# Two caches bound the memory, since a panel has a hundred times the pixels of a card.
_draw_small, _draw_large = lru_cache(maxsize=2048)(_draw), lru_cache(maxsize=40)(_draw)
