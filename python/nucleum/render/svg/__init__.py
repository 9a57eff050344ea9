"""A game as an SVG picture."""

from bisect import bisect_left
from functools import lru_cache
from itertools import repeat
from operator import attrgetter

from nucleum.editions.index import index_of
from nucleum.interface.game import BaseGame
from nucleum.render.moments import Moment
from nucleum.render.svg.elements import BACKGROUND, FONT, element, number, rect
from nucleum.render.svg.highlights import ringed
from nucleum.render.svg.painter import painter_for
from nucleum.render.svg.parts import Part, Picture, ids_of
from nucleum.render.svg.symbols import definitions
from nucleum.wording.actions import sentence


def picture_of(game: BaseGame) -> Picture:
    """The position, with the last action and the rest of its turn ringed."""
    painter, now, history = painter_for(game.edition), Moment.of(game), game.history
    if not history:
        return painter.picture(now)
    last, action = len(history) - 1, game.describe(history[-1])
    before = start = Moment.of(game.at(last))
    if before.position.phase != "setup":
        first = bisect_left(range(last), before.stage, key=lambda n: _stage(game.at(n)))
        start = Moment.of(game.at(first))
    assert before.decider is not None
    words = sentence(index_of(game.edition), before.position, before.decider, action)
    caption = f"Last action, by {before.name(before.decider)}: {words}"
    return ringed(
        painter.picture(now, caption), painter.picture(before), painter.picture(start), action
    )


def _stage(game: BaseGame) -> int:
    """Only the setup and the first turn need the whole position to be told apart."""
    return game.turn + 1 if game.turn else Moment.of(game).stage


@lru_cache(maxsize=4096)
def _group(part: Part, name: str | None) -> str:
    return element("g", part.block.markup, transform=part.transform, id=name)


def to_svg(game: BaseGame, ids: bool = False) -> str:
    """The position as an SVG document that needs no other file.

    With `ids`, each piece has one. They would clash in a notebook that shows two pictures.
    """
    width, height, parts = picture_of(game)
    return _document(game, parts, (0, 0, width, height), ids)


def map_svg(game: BaseGame) -> str:
    """As `to_svg`, but only the map."""
    box = left, top, width, height = painter_for(game.edition).map_box
    parts = picture_of(game).parts
    within = [p for p in parts if p.x < left + width and top <= p.y < top + height]
    return _document(game, within, box, ids=False)


def _document(
    game: BaseGame, parts: list[Part], box: tuple[float, float, float, float], ids: bool
) -> str:
    parts = sorted(parts, key=attrgetter("depth"))
    groups = map(_group, parts, ids_of(parts) if ids else repeat(None))
    content = "\n".join([definitions(), rect(*box, BACKGROUND, rx=0), *groups])
    return element(
        "svg",
        f"\n{content}\n",
        xmlns="http://www.w3.org/2000/svg",
        viewBox=" ".join(map(number, box)),
        font_family=FONT,
        role="img",
        aria_label=f"Nucleum. {Moment.of(game).status}",
    )
