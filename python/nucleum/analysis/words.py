"""A turn in words."""

from collections.abc import Iterable

from nucleum.engine.game import Game
from nucleum.formats.events import Event


def turn_words(game: Game, seat: int, events: Iterable[Event]) -> str:
    """The actions among these events, as sentences. Those of another seat than `seat` name it."""
    sentences, speaker = [], seat
    for event in events:
        if event.action is None or event.seat is None or event.kind not in ("choice", "forced"):
            continue
        action = game.describe(event.action)
        if event.kind == "choice" or action.kind != "done":
            name = "" if event.seat == speaker else f"Seat {event.seat}: "
            sentences.append(name + action.sentence)
            speaker = event.seat
    return " ".join(sentences)
