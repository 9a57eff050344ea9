"""A game told turn by turn, in the notation of its actions."""

import textwrap
from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from nucleum.formats.events import Event
from nucleum.interface.game import BaseGame
from nucleum.wording.events import baron_text, is_barons

_WIDTH = 100


class _Entry(NamedTuple):
    heading: str
    actor: str
    text: str
    is_action: bool = False


def transcript(game: BaseGame) -> Iterator[str]:
    """Under each heading, a row for each run of a seat's actions, and one for what they changed."""
    for heading, turn in groupby(_entries(game), key=attrgetter("heading")):
        yield heading
        for actor, group in groupby(turn, key=attrgetter("actor")):
            entries = list(group)
            if actor.startswith("Baron"):
                yield from _one_by_one(actor, [entry.text for entry in entries])
                continue
            for is_action in (True, False):
                if texts := [entry.text for entry in entries if entry.is_action == is_action]:
                    yield from _wrapped(actor, texts)
                    actor = ""


def _entries(game: BaseGame) -> Iterator[_Entry]:
    start = game.record.start
    heading = "Setup"
    if start is not None and start["phase"] != "setup":
        heading = _heading(game, start["turn"], start["turn_player"])
    for event in game.events():
        if event.kind == "turn":
            heading = _heading(game, event.turn, event.seat)
        elif event.cause != "setup" and (entry := _entry(game, event, heading)):
            yield entry


def _entry(game: BaseGame, event: Event, heading: str) -> _Entry | None:
    actor = _name(game, event.seat)
    if event.action is not None:
        text = game.action_text(event.action)
        text = f"({text})" if event.kind == "forced" else text
        return _Entry(heading, "chance" if event.kind == "draw" else actor, text, True)
    if event.kind == "switch":
        return _Entry(heading, "options", f"conversions are now {event.subject}")
    if not is_barons(event, game.edition):
        return _Entry(heading, actor, f"({event.text})")
    said = baron_text(event, game.edition)
    return _Entry(heading, actor, said + f" [{event.rule}]" * bool(event.rule)) if said else None


def _name(game: BaseGame, seat: int | None) -> str:
    return "all" if seat is None else f"{'seat' if seat < game.num_players else 'Baron'} {seat}"


def _heading(game: BaseGame, turn: int, seat: int | None) -> str:
    return f"Turn {turn + 1}, {_name(game, seat)}"


def _one_by_one(actor: str, texts: list[str]) -> Iterator[str]:
    for index, text in enumerate(texts):
        label = f"  {'' if index else actor:<8} "
        yield from textwrap.wrap(text, _WIDTH, initial_indent=label, subsequent_indent=" " * 13)


def _wrapped(actor: str, texts: list[str]) -> Iterator[str]:
    """Semicolons part the actions, because an effect's text can hold a comma."""
    line = f"  {actor:<8} {texts[0]}"
    for text in texts[1:]:
        if len(line) + len(text) + 3 > _WIDTH:
            yield f"{line};"
            line = f"  {'':<8} {text}"
        else:
            line += f"; {text}"
    yield line
