"""Icons and colours. Each colour comes with a letter or a shape that says the same."""

from functools import cache

from nucleum.render.svg.elements import INK, PAPER, element, label, number
from nucleum.rules.terms import Color

NEUTRAL = -1
"""In place of a seat, for what belongs to nobody."""

COLORS = {
    Color.GREEN: ("#8fd19e", "G"),
    Color.WHITE: ("#ffffff", "W"),
    Color.ORANGE: ("#ffb066", "O"),
    Color.PURPLE: ("#c9a7eb", "P"),
    Color.WILD: ("#a5e5ee", ""),
}

# A strong colour, the colour of text on it, a tint and a shape.
_SEATS = {
    0: ("#1662b8", PAPER, "#bcd8f7", "M-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0z"),
    1: ("#f5c211", INK, "#fbeaa6", "M-6.2-6.2h12.4v12.4h-12.4z"),
    2: ("#a4133c", PAPER, "#f5bccb", "M0-8.4L8.4 0 0 8.4-8.4 0z"),
    3: ("#2b2b2b", PAPER, "#c3d1cd", "M-7.5-6.5h15v5L0 8-7.5-1.5z"),
    NEUTRAL: ("#d9d4c7", INK, "#e6e1d4", "M-3.6-6.4h7.2L7.4 0 3.6 6.4h-7.2L-7.4 0z"),
}

# Each fills 16 by 16 around the origin.
_ICONS = {
    "residence": "M0-8L8-1H6V7H2V2H-2V7H-6V-1H-8z",
    "factory": "M-8 7V-8H-4.5V0L1.5-4V0L8-4V7z",
    "laboratory": "M-3.5-8h7v1.6H2.2V-2L7.2 5.6Q7.8 7.4 6 7.4H-6Q-7.8 7.4-7.2 5.6L-2.2-2V-6.4"
    "H-3.5z",
    "government": "M0-8L8-3.5V-2H-8V-3.5zM-6.5-1h2.6v5h-2.6zM-1.3-1h2.6v5h-2.6zM3.9-1h2.6v5H3.9z"
    "M-8 5H8V7.4H-8z",
    "park": "M0-8L5-1.5H3L7 4H1.3V8H-1.3V4H-7L-3-1.5H-5z",
    "mine": "M-8-2.5Q0-11 8-2.5Q4-4.6 1.2-4.6V8H-1.2V-4.6Q-4-4.6-8-2.5z",
    "turbine": "M0 0Q-5-4-1-8Q4-7 0 0Q4-5 8-1Q7 4 0 0Q5 4 1 8Q-4 7 0 0Q-4 5-8 1Q-7-4 0 0z",
    "coal_mine": "M-8-1H8L6 4.5H-6zM-6.5-2L-4-5.5-1.5-4.5 1-7.5 4-5 6.5-2z"
    "M-5.5 6.3a1.7 1.7 0 1 0 0-.1zM2.1 6.3a1.7 1.7 0 1 0 0-.1z",
    "plant": "M-7 8Q-3 0-4.5-8H4.5Q3 0 7 8z",
    "nucleum": "M-1.7 0a1.7 1.7 0 1 0 0-.1zM-1.4-2.4L-4-6.9A8 8 0 0 1 4-6.9L1.4-2.4z"
    "M2.8 0H8A8 8 0 0 1 4 6.9L1.4 2.4zM-2.8 0H-8A8 8 0 0 0-4 6.9L-1.4 2.4z",
    "bolt": "M2.5-8L-5.5 1.5H-1L-2.5 8 5.5-2H1z",
    "boat": "M-8 3H8L5 7.5H-5zM-.5-8V2H-6.5zM1-5.5L6 2H1z",
    "rubble": "M-8 7L-6 2-1.5 1 .5 7zM1.8 7L0 1.5 4 -.5 8 3V7zM-4.5 0L-3-5 1.5-6 3.2-1.6-1 .2z",
    "wild": "M0-8L2.1-2.7 7.8-2.4 3.4 1.3 4.8 6.9 0 3.8-4.8 6.9-3.4 1.3-7.8-2.4-2.1-2.7z",
    "presence": "M-8 0Q0-9 8 0Q0 9-8 0zM-3 0a3 3 0 1 0 0-.1z",
}


@cache
def definitions() -> str:
    """The `defs` element with the shapes that `icon` refers to."""
    shapes = {**_ICONS, **{f"seat{seat}": style[3] for seat, style in _SEATS.items()}}
    return element(
        "defs", "".join(element("path", id=f"nucleum-{k}", d=d) for k, d in shapes.items())
    )


def icon(name: str, x: float, y: float, size: float = 16, fill: str = INK, **more: object) -> str:
    """A shape from `definitions`, centred on the point."""
    place = f"translate({number(x)} {number(y)})scale({size / 16:.2f})"
    return element("use", href=f"#nucleum-{name}", transform=place, fill=fill, **more)


def strong(seat: int) -> str:
    """A seat's full colour."""
    return _SEATS[seat][0]


def tint(seat: int) -> str:
    """A seat's pale colour, for backgrounds."""
    return _SEATS[seat][2]


def badge(seat: int, x: float, y: float, size: float = 16, on_own_color: bool = False) -> str:
    """A seat's colour, shape and number."""
    fill, lettering, _, _ = _SEATS[seat]
    if on_own_color:
        fill, lettering = PAPER, INK
    shape = icon(f"seat{seat}", x, y, size, fill, stroke=INK, stroke_width=0.7)
    return shape + label(x, y, "N" if seat == NEUTRAL else seat, size * 0.62, lettering)


def color_mark(color: Color, x: float, y: float, size: float = 11) -> str:
    """The letter of a colour, or a star for wild."""
    return icon("wild", x, y, size) if color is Color.WILD else label(x, y, COLORS[color][1], size)
