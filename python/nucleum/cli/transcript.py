"""A record told turn by turn."""

import textwrap
from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from nucleum.baron.notes import listening
from nucleum.engine.game import Game
from nucleum.formats.records import SWITCH_TEXT, Record
from nucleum.formats.results import BaronStep
from nucleum.rules.terms import CHANCE

_WIDTH = 100
_TURNS_WITHOUT_A_ROLL = ("recharges", "takes its last turn")


class _Entry(NamedTuple):
    heading: str
    actor: str
    text: str


def transcript(record: Record) -> Iterator[str]:
    """The lines for a record that is known to replay."""
    for heading, turn in groupby(_entries(record), key=attrgetter("heading")):
        yield heading
        for actor, entries in groupby(turn, key=attrgetter("actor")):
            texts = [entry.text for entry in entries]
            yield from (_one_by_one if actor.startswith("Baron") else _wrapped)(actor, texts)


def _entries(record: Record) -> Iterator[_Entry]:
    game = Game._before_actions(record)
    in_setup = True
    for text in record.actions:
        # The setup never returns, and reading the phase costs more than a move.
        in_setup = in_setup and game.position.phase == "setup"
        turn, seat = game.turn, game.turn_player
        heading = "Setup" if in_setup else _heading(game, turn, seat)
        if text == SWITCH_TEXT:
            game = game._switched()
            yield _Entry(heading, "options", f"conversions are now {game.options.conversions}")
            continue
        actor = "chance" if game.current_player == CHANCE else f"seat {game.current_player}"
        yield _Entry(heading, actor, game.action_text(text))
        with listening() as notes:
            forced = [
                _Entry(heading, actor, f"({game.action_text(a)})") for a in game._apply_traced(text)
            ]
        told = list(_barons_entries(game, notes.take(0), heading, turn, seat))
        # In a Baron's turn, the player acts after it.
        first = [entry for entry in told if entry.heading == heading and seat >= game.num_players]
        yield from (*first, *forced, *told[len(first) :])


def _barons_entries(
    game: Game, steps: list[BaronStep], heading: str, turn: int, seat: int
) -> Iterator[_Entry]:
    """One action can lead through the Barons' next turns, if they need no die."""
    for step in steps:
        if step.seat == seat + 1 and step.text in _TURNS_WITHOUT_A_ROLL:
            turn, seat = turn + 1, step.seat
            heading = _heading(game, turn, seat)
        text = f"{step.text} [{step.rule}]" if step.rule else step.text
        yield _Entry(heading, f"Baron {step.seat}", text)


def _heading(game: Game, turn: int, seat: int) -> str:
    return f"Turn {turn + 1}, {'seat' if seat < game.num_players else 'Baron'} {seat}"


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
