"""The key to the picture."""

from collections.abc import Iterator

from nucleum.render.svg.elements import (
    GLOW,
    INK,
    PAPER,
    SOFT,
    SPARK,
    URANIUM,
    circle,
    label,
    measure,
    outline,
    rect,
    text,
)
from nucleum.render.svg.parts import Block
from nucleum.render.svg.pieces import nucleum
from nucleum.render.svg.symbols import COLORS, NEUTRAL, badge, color_mark, icon
from nucleum.rules.ruleset import Ruleset
from nucleum.rules.terms import Icon


def legend(ruleset: Ruleset) -> Iterator[Block]:
    """Each symbol that this ruleset can show, with its meaning."""
    for symbol, words in _entries(ruleset):
        yield Block(round(measure(words, 11)) + 32, 20, symbol + text(23, 10, words, 11, SOFT))


def _entries(ruleset: Ruleset) -> Iterator[tuple[str, str]]:
    used = {shape for building in ruleset.buildings for shape in building.icons}
    shapes = [*(shape.value for shape in Icon if shape in used), "mine", "turbine", "rubble"]
    if any(site.piece == "coal_mine" for site in ruleset.map.industry_sites):
        shapes.append("coal_mine")
    for shape in shapes:
        yield icon(shape, 10, 10, 15), shape.replace("_", " ").title()
    yield icon("plant", 10, 10, 15), "power plant"
    yield nucleum(10, 10, 8), "Nucleum"
    yield rect(3, 3, 14, 14, URANIUM, rx=2, stroke=INK), "Uranium"
    yield circle(10, 10, 8, PAPER, stroke=SOFT) + label(10, 10, 4), "electricity needed"
    yield circle(10, 10, 8, INK) + icon("bolt", 10, 10, 12, SPARK), "energized"
    yield badge(NEUTRAL, 10, 10), "Neutral"
    yield rect(2, 2, 16, 16, PAPER, **outline(red=True)), "red site or space"
    for color, (fill, _) in COLORS.items():
        yield rect(2, 2, 16, 16, fill, stroke=SOFT) + color_mark(color, 10, 10, 10), color
    for weight, words in ((3.5, "last action"), (1.5, "earlier in that turn")):
        yield rect(3, 3, 14, 14, "none", stroke=GLOW, stroke_width=weight), words
