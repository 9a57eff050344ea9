"""A record told turn by turn."""

from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from nucleum.game import Game
from nucleum.records import SWITCH_TEXT, Record
from nucleum.rules.terms import CHANCE

_WIDTH = 100


class _Entry(NamedTuple):
    heading: str
    actor: str
    text: str


def transcript(record: Record) -> Iterator[str]:
    """The lines for a record that is known to replay."""
    for heading, turn in groupby(_entries(record), key=attrgetter("heading")):
        yield heading
        for actor, entries in groupby(turn, key=attrgetter("actor")):
            yield from _wrapped(actor, [entry.text for entry in entries])


def _entries(record: Record) -> Iterator[_Entry]:
    game = Game._before_actions(record)
    in_setup = True
    for text in record.actions:
        # The setup never returns, and reading the phase costs more than a move.
        in_setup = in_setup and game._position().phase == "setup"
        heading = "Setup" if in_setup else f"Turn {game.turn + 1}, seat {game.turn_player}"
        if text == SWITCH_TEXT:
            game = game._switched()
            yield _Entry(heading, "options", f"conversions are now {game.options.conversions}")
            continue
        actor = "chance" if game.current_player == CHANCE else f"seat {game.current_player}"
        yield _Entry(heading, actor, game.action_text(text))
        for forced in game._apply_traced(text):
            yield _Entry(heading, actor, f"({game.action_text(forced)})")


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
