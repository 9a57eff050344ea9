"""A game's events as lines for people to read."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from nucleum.formats.events import Event
from nucleum.formats.results import BaronStep
from nucleum.interface.game import BaseGame
from nucleum.rules.terms import CHANCE
from nucleum.wording.events import baron_text, is_barons


class Line(NamedTuple):
    seat: int | None
    """Who chose it: a seat, a Baron or `CHANCE`. None for what followed by the rules."""
    words: str


def lines_of(game: BaseGame, events: Iterable[Event]) -> Iterator[Line]:
    """Leaves out what nobody needs to be told: the start of a turn, and a forced `done`."""
    for event in events:
        if event.seat and is_barons(event, game.edition):
            if text := baron_text(event, game.edition):
                yield Line(event.seat, str(BaronStep(0, event.seat, text, event.rule)))
            elif event.kind == "draw" and game.options.chance == "explicit":
                yield Line(CHANCE, event.text)
        elif event.kind in ("choice", "draw"):
            yield Line(CHANCE if event.seat is None else event.seat, event.text)
        elif event.action is not None:
            if game.describe(event.action).kind != "done":
                yield Line(None, event.text)
        elif event.kind != "turn":
            yield Line(
                None, event.text if event.seat is None else f"Seat {event.seat} {event.text}"
            )
