"""SVG shapes and text. All text passes through here, and is escaped here.

There is no style sheet, because a notebook would apply it to its whole page.
"""

import math
import textwrap
import unicodedata
from functools import lru_cache
from html import escape

FONT = "Arial,Helvetica,'Liberation Sans',sans-serif"

INK = "#26221c"
SOFT = "#6b6355"
FAINT = "#cfc6b3"
PAPER = "#fffdf7"
BACKGROUND = "#f3eee2"
RED = "#c92a2a"
GLOW = "#ff2fb3"
SPARK = "#ffe14d"
URANIUM = "#b6f23c"

# Helvetica's characters by their width, in hundredths of its size.
_WIDTHS = {
    19: "'",
    22: "ijl",
    26: "|",
    28: " !,./:;I[\\]ft",
    33: "()-`r{}",
    36: '"',
    39: "*",
    47: "^",
    50: "Jcksvxyz",
    56: "#$0123456789?L_abdeghnopqu",
    58: "+<=>~",
    61: "FTZ",
    67: "&ABEKPSVXY",
    72: "CDHNRUw",
    78: "GOQ",
    83: "Mm",
    89: "%",
    94: "W",
    102: "@",
}
_ADVANCES = {character: width for width, group in _WIDTHS.items() for character in group}
_MAX_SHRINKING = 1.25


def _advance(character: str) -> int:
    if unicodedata.east_asian_width(character) in "WF" or character in "→…":
        return 100
    return _ADVANCES.get(unicodedata.normalize("NFD", character)[0], 60)


@lru_cache(maxsize=8192)
def measure(words: str, size: float, bold: bool = False) -> float:
    """The width of the words at this font size."""
    return sum(map(_advance, words)) * size * (1.07 if bold else 1) / 100


def wrap(words: str, size: float, width: float) -> list[str]:
    """Lines that fit the width. A word that does not is left for `text` to shorten."""
    lines = [""]
    for word in words.split():
        if lines[-1] and measure(f"{lines[-1]} {word}", size) > width:
            lines.append("")
        lines[-1] = f"{lines[-1]} {word}".lstrip()
    return lines


def element(name: str, content: str = "", /, **attributes: object) -> str:
    """`content` is markup. Attributes that are None are left out."""
    given = "".join(
        f' {key.replace("_", "-")}="{_value(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{given}>{content}</{name}>" if content else f"<{name}{given}/>"


def _value(value: object) -> str:
    return number(value) if isinstance(value, float) else escape(str(value))


def number(value: float) -> str:
    """A coordinate, to one decimal at most."""
    return f"{round(value, 1) + 0.0:g}"


def _safe(words: str) -> str:
    """XML has no way to write most control characters."""
    return escape("".join(c if c.isprintable() else "?" for c in words), quote=False)


@lru_cache(maxsize=8192)
def text(
    x: float,
    y: float,
    words: object,
    size: float = 12,
    fill: str = INK,
    *,
    anchor: str | None = None,
    bold: bool = False,
    fit: float = 10_000,
) -> str:
    """One line whose middle is at height `y`, shrunk and then cut to be no wider than `fit`."""
    if not (shown := str(words)):
        return ""
    while len(shown) > 1 and measure(shown, size, bold) > fit * _MAX_SHRINKING:
        shown = shown[:-2] + "…"
    size = min(size, math.floor(10 * fit / max(measure(shown, 1, bold), 0.1)) / 10)
    # A stated length holds the layout together where the viewer has only a wider font.
    stated = len(shown) > 2
    return element(
        "text",
        _safe(shown),
        x=x,
        y=y + size * 0.35,
        font_size=size,
        fill=fill,
        text_anchor=anchor,
        font_weight="bold" if bold else None,
        textLength=measure(shown, size, bold) if stated else None,
        lengthAdjust="spacingAndGlyphs" if stated else None,
    )


def label(x: float, y: float, words: object, size: float = 10, fill: str = INK) -> str:
    """A few bold characters, centred on the point."""
    return text(x, y, words, size, fill, anchor="middle", bold=True)


def rect(x: float, y: float, width: float, height: float, fill: str, **more: object) -> str:
    """A rectangle, with round corners unless `rx` says otherwise."""
    return element("rect", x=x, y=y, width=width, height=height, fill=fill, **{"rx": 4, **more})


def circle(x: float, y: float, radius: float, fill: str, **more: object) -> str:
    """A circle around the point."""
    return element("circle", cx=x, cy=y, r=radius, fill=fill, **more)


def outline(red: bool) -> dict[str, object]:
    """The edge of a site or a railway space. Dashes tell a red one without its colour."""
    if red:
        return {"stroke": RED, "stroke_width": 2, "stroke_dasharray": "4 2.5"}
    return {"stroke": SOFT}


def tip(words: str) -> str:
    """What shows when the pointer rests on the group that holds this."""
    return element("title", "\n".join(map(_safe, textwrap.wrap(words, 70))))
