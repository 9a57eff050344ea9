"""A whole game as one web page that needs no other file."""

import base64
import hashlib
from collections.abc import Sequence
from html import escape
from importlib import resources
from string import Template
from typing import Any

import msgspec

from nucleum.formats.analysis import TurnReview, costliest
from nucleum.interface.game import BaseGame
from nucleum.render.moments import Moment
from nucleum.render.page.chances import chart, verdict
from nucleum.render.svg.elements import FONT
from nucleum.render.svg.highlights import ringed
from nucleum.render.svg.painter import painter_for
from nucleum.render.svg.parts import Part, Picture
from nucleum.render.svg.symbols import badge, definitions, strong

__all__ = ["to_html"]


class _FrameStore:
    """Stores each drawing and each placement once, and of each picture only what differs."""

    def __init__(self) -> None:
        self.drawings: dict[str, int] = {}
        self.placements: dict[tuple[int, str, int], int] = {}
        self._numbers: dict[Part, int] = {}
        self._shown: set[int] = set()

    def toggles(self, picture: Picture) -> list[int]:
        """The placements that appear or go. The same list takes the step back."""
        before, self._shown = self._shown, set(map(self._number, picture.parts))
        return sorted(before ^ self._shown)

    def _number(self, part: Part) -> int:
        if part not in self._numbers:
            drawing = self.drawings.setdefault(part.block.markup, len(self.drawings))
            key = (int(part.depth), part.transform, drawing)
            self._numbers[part] = self.placements.setdefault(key, len(self.placements))
        return self._numbers[part]


def _data(game: BaseGame, review: Sequence[TurnReview]) -> dict[str, Any]:
    table, film = painter_for(game.edition), _FrameStore()
    frames, height, width = [], 0, 0
    previous: tuple[Moment, Picture] | None = None
    turn_start: tuple[int, Picture] | None = None
    history = game.history
    # Each line stands at the step that completes it.
    lines: list[list[tuple[int | None, str]]] = [[] for _ in range(len(history) + 1)]
    for entry in game.log():
        lines[entry.end].append((entry.seat, str(entry)))
    for turn in costliest(review):
        lines[turn.end].append((None, verdict(turn)))
    for step, told in enumerate(lines):
        now = Moment.of(game.at(step))
        shown = plain = table.picture(now)
        moment, before = previous or (now, plain)
        if turn_start is None or not moment.stage or moment.stage != turn_start[0]:
            turn_start = moment.stage, before
        if step:
            shown = ringed(plain, before, turn_start[1], game.describe(history[step - 1]))
        heading = moment.heading if step else "Start"
        frames.append([heading, told, now.scores, film.toggles(shown)])
        previous, width, height = (now, plain), plain.width, max(height, plain.height)
    seats = range(game.num_seats)
    return {
        "size": [width, height],
        "seats": [{"color": strong(seat), "badge": badge(seat, 0, 0)} for seat in seats],
        "drawings": list(film.drawings),
        "placements": list(film.placements),
        "steps": frames,
    }


def _digest(source: str) -> str:
    return base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()


def to_html(
    game: BaseGame, title: str = "A game of Nucleum", review: Sequence[TurnReview] = ()
) -> str:
    """A page that steps through the game's history, and charts its `nucleum.review`."""
    folder = resources.files(__name__)
    page, style, script = (
        (folder / name).read_text(encoding="utf-8") for name in ("page.html", "page.css", "page.js")
    )
    # Without a "<" no name can end the script element that holds the data.
    data = msgspec.json.encode(_data(game, review)).decode().replace("<", "\\u003c")
    return Template(page).substitute(
        title=escape(title),
        font=FONT,
        definitions=definitions(),
        style=style,
        style_digest=_digest(style),
        script=script,
        script_digest=_digest(script),
        chances=chart(review, len(game.history), game.options.barons),
        data=data,
    )
