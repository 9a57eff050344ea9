"""Railway spaces, berths and coal wagons."""

from functools import lru_cache

from nucleum.formats.pieces import coal_name
from nucleum.formats.positions import Wagons
from nucleum.render.svg.elements import (
    FAINT,
    INK,
    PAPER,
    SOFT,
    URANIUM,
    circle,
    element,
    label,
    number,
    outline,
    rect,
    text,
    tip,
)
from nucleum.render.svg.parts import Block
from nucleum.render.svg.pieces import owner_words
from nucleum.render.svg.routing import STOP_WIDTH
from nucleum.render.svg.symbols import COLORS, badge, color_mark, icon, strong
from nucleum.rules import Tile
from nucleum.rules.ruleset import CoalArea, Lane, Link, RailSpace
from nucleum.wording.components import tile_words
from nucleum.wording.effects import plain_words

SPACE_LENGTH = 50
SEA_LINE = "#2f7fa8"

_MIDDLE = STOP_WIDTH / 2
_WAGONS_IN_A_ROW = 5


def _upright(x: float, angle: float, markup: str) -> str:
    """Markup round the origin, put on the middle line of a turned stop and turned back."""
    return element("g", markup, transform=f"translate({x} {_MIDDLE})rotate({number(-angle)})")


def _frame(space: RailSpace, fill: str) -> str:
    return rect(0.5, 0.5, SPACE_LENGTH - 1, STOP_WIDTH - 1, fill, **outline(space.red))


@lru_cache(maxsize=512)
def empty_space(link: Link, space: RailSpace, angle: float) -> Block:
    """A railway space without a tile."""
    markup, words = _frame(space, PAPER), space.name + " (red)" * space.red
    if len(link.spaces) > 1:
        place = link.spaces.index(space) + 1
        markup += _upright(12 if space.reward else 25, angle, label(0, 0, place, 10, SOFT))
    if space.reward:
        cube = rect(-7.5, -7.5, 15, 15, URANIUM, rx=3, stroke=INK) + label(0, 0, "+1", 9)
        markup += _upright(34 if len(link.spaces) > 1 else 25, angle, cube)
        words += f", gives {plain_words(space.reward)}"
    if link.inauguration:
        each = "tile" if link.per_tile else "owner"
        words += f"; the finished line gives {link.inauguration} VP income for each {each}"
    return Block(SPACE_LENGTH, STOP_WIDTH, tip(words) + markup, space.name)


@lru_cache(maxsize=2048)
def railway(space: RailSpace, tile: Tile, turned: bool, seat: int, angle: float) -> Block:
    """A railway tile on its space. Its left end faces the link's first city."""
    markup = _frame(space, PAPER) + rect(2, 2, SPACE_LENGTH - 4, STOP_WIDTH - 4, strong(seat))
    for x, color in zip((9, 41), tile.colors[:: -1 if turned else 1], strict=True):
        markup += rect(x - 6.5, 2.5, 13, STOP_WIDTH - 5, COLORS[color][0], rx=2)
        markup += _upright(x, angle, color_mark(color, 0, 0, 10))
    markup += _upright(25, angle, badge(seat, 0, 0, 16, on_own_color=True))
    words = f"{space.name}: railway of {owner_words(seat)}, {tile_words(tile)}"
    return Block(SPACE_LENGTH, STOP_WIDTH, tip(words) + markup, space.name)


def berth_length(seats: int) -> int:
    """Room for the lane's number, a Boat of each seat and a Neutral one."""
    return 40 + 16 * (seats + 1)


@lru_cache(maxsize=512)
def berth(lane: Lane, boats: tuple[int, ...], seats: int, angle: float) -> Block:
    """A Shipping lane's number, and the Boats on it."""
    length = berth_length(seats)
    markup = rect(0.5, 0.5, length - 1, STOP_WIDTH - 1, "#eef8fc", rx=11, stroke=SEA_LINE)
    markup += _upright(13, angle, icon("boat", 0, -0.5, 14, SEA_LINE))
    markup += _upright(28, angle, label(0, 0, lane.number, 10, SEA_LINE))
    for place, seat in enumerate(boats):
        markup += _upright(44 + 16 * place, angle, badge(seat, 0, 0, 14))
    owners = ", ".join(map(owner_words, boats)) or "none"
    words = f"Shipping lane {lane.number}, {lane.name}. Boats: {owners}"
    return Block(length, STOP_WIDTH, tip(words) + markup, lane.name)


@lru_cache(maxsize=512)
def coal(area: CoalArea, wagons: Wagons) -> Block:
    """A coal area, in which each wagon shows its price."""
    rows = max(1, -(-area.wagons // _WAGONS_IN_A_ROW))
    width, height = 128, 26 + 22 * rows
    markup = rect(0, 0, width, height, "#3a3630", rx=7)
    markup += text(8, 13, f"{area.name} coal", 12, PAPER, bold=True, fit=width - 16)
    prices = [1] * wagons.at_1 + [2] * wagons.at_2
    for place, price in enumerate(prices):
        row, column = divmod(place, _WAGONS_IN_A_ROW)
        x, y = 8 + 23 * column, 25 + 22 * row
        markup += circle(x + 5, y + 15, 2.5, FAINT) + circle(x + 15, y + 15, 2.5, FAINT)
        markup += rect(x, y, 20, 14, PAPER if price == 1 else "#c9a66b", rx=2)
        markup += label(x + 10, y + 7, price)
    if not prices:
        markup += text(8, 33, "3 Thaler each", 11, FAINT)
    words = f"{area.name}: {wagons.at_1} wagons at 1 Thaler and {wagons.at_2} at 2; then 3 Thaler"
    return Block(width, height, tip(words) + markup, coal_name(area.name))
