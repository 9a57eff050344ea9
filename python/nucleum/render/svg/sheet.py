"""Fills a panel from the top, row by row."""

from collections.abc import Iterable
from functools import lru_cache

from nucleum.render.svg.elements import FAINT, INK, PAPER, SOFT, measure, rect, text, tip, wrap
from nucleum.render.svg.parts import Block, Depth, Part

PADDING = 10
GAP = 4
_LABEL = 82
_CARD = 172


class Sheet:
    """A panel that grows downwards as blocks are added."""

    def __init__(self, x: float, y: float, width: float) -> None:
        self._x, self._top, self._y = x, y, y + PADDING
        self.width = width - 2 * PADDING
        self._parts: list[Part] = []

    @property
    def height(self) -> float:
        """The height that the rows so far need."""
        return self._y - self._top + PADDING - GAP

    @property
    def card_width(self) -> int:
        """The width at which cards fill a row."""
        columns = max(1, (self.width + GAP) // (_CARD + GAP))
        return int((self.width + GAP) / columns - GAP)

    def flow(self, blocks: Iterable[Block], indent: float = 0) -> None:
        """Left to right, in as many rows as they need."""
        x, tallest = indent, 0.0
        for block in blocks:
            if x > indent and x + block.width > self.width:
                x, tallest, self._y = indent, 0, self._y + tallest + GAP
            self._parts.append(block.at(self._x + PADDING + x, self._y))
            x, tallest = x + block.width + GAP, max(tallest, block.height)
        self._y += tallest + GAP if tallest else 0

    def heading(self, words: str, note: str = "") -> None:
        """Adds a bold heading, with a note at the right."""
        self._y += 3
        self.flow([_heading(words, note, self.width)])

    def row(self, words: str, blocks: Iterable[Block]) -> None:
        """Blocks beside a label; nothing if there are none."""
        if found := list(blocks):
            caption = Block(_LABEL - GAP, 20, text(0, 10, words, 11, SOFT, fit=_LABEL - GAP))
            self._parts.append(caption.at(self._x + PADDING, self._y))
            self.flow(found, _LABEL)

    def note(self, caption: str, words: str, name: str = "") -> None:
        """Running text beside a label."""
        self.row(caption, [paragraph(words, self.width - _LABEL).named(name)])

    @property
    def row_width(self) -> float:
        """The room beside a label."""
        return self.width - _LABEL

    def finish(self, height: float, edge: str = FAINT, weight: float = 1) -> list[Part]:
        """The panel's background at this height, and then all that was added."""
        width = self.width + 2 * PADDING
        back = rect(0, 0, width, height, PAPER, rx=10, stroke=edge, stroke_width=weight)
        return [Block(width, height, back).at(self._x, self._top, Depth.PANEL), *self._parts]


@lru_cache(maxsize=512)
def _heading(words: str, note: str, width: float) -> Block:
    markup = text(0, 8, words, 13, bold=True)
    if note:
        room = width - measure(words, 13, bold=True) - 10
        markup += text(width - 2, 8, note, 11, SOFT, anchor="end", fit=room)
    return Block(width, 16, markup)


@lru_cache(maxsize=512)
def paragraph(words: str, width: float) -> Block:
    """Running text, wrapped to the width."""
    lines = wrap(words, 11, width)
    markup = "".join(text(0, 10 + 14 * n, line, 11, fit=width) for n, line in enumerate(lines))
    return Block(width, 6 + 14 * len(lines), markup)


@lru_cache(maxsize=2048)
def chip(words: str, more: str = "", fill: str | None = None, name: str = "") -> Block:
    """A word in a frame, which is bold and filled for what a seat has. `more` is its tooltip."""
    width = round(min(measure(words, 11, bold=bool(fill)), 150)) + 10
    markup = tip(more) if more else ""
    markup += rect(0.5, 0.5, width - 1, 19, fill or PAPER, stroke=INK if fill else FAINT)
    markup += text(
        width / 2, 10, words, 11, INK if fill else SOFT, anchor="middle", bold=bool(fill), fit=150
    )
    return Block(width, 20, markup, name)
