"""A game told step by step. Step `n` is `game.at(n)`."""

from collections.abc import Iterator
from typing import NamedTuple

from nucleum.editions.actions import Action
from nucleum.editions.index import index_of
from nucleum.engine.game import Game
from nucleum.formats.narration import sentence
from nucleum.formats.records import SWITCH_TEXT
from nucleum.render.moments import Moment
from nucleum.rules.terms import CHANCE


class Line(NamedTuple):
    seat: int | None
    """Who chose it. None for what the engine took as the only option."""
    words: str


class Step(NamedTuple):
    action: Action | None
    """None for the first step."""
    lines: list[Line]
    """The action, and all that followed from it."""
    moment: Moment


def told(game: Game, action: Action) -> list[Line]:
    """Applies the action, and says what happened but for the draws that it sampled."""
    index, position, seat = index_of(game.edition), game.position, game.current_player
    forced = [game.describe(other) for other in game._apply_traced(action.id)]
    assert seat is not None
    return [
        Line(seat, sentence(index, position, seat, action)),
        *(Line(None, sentence(index, position, seat, f)) for f in forced if f.kind != "done"),
    ]


def baron_lines(game: Game) -> dict[int, list[Line]]:
    """What the Barons did and why, by the number of actions before it."""
    lines: dict[int, list[Line]] = {}
    for step in game.baron_log() if game.options.barons else ():
        lines.setdefault(step.after, []).append(Line(step.seat, str(step)))
    return lines


def steps(game: Game) -> Iterator[Step]:
    barons = baron_lines(game)
    for number, step in enumerate(_walk(game)):
        yield step._replace(lines=step.lines + barons.get(number, []))


def _walk(game: Game) -> Iterator[Step]:
    record, sampled = game.record, game.options.chance == "sampled"
    walker = Game._before_actions(record)
    action: Action | None = None
    lines: list[Line] = []
    for text in record.actions:
        if text == SWITCH_TEXT:
            walker = walker._switched()
            continue
        if not (sampled and walker.current_player == CHANCE):
            yield Step(action, lines, Moment.of(walker))
            action, lines = walker.describe(text), []
        elif walker.turn_player >= game.num_players:
            # A Baron tells of its own rolls and cards.
            walker.apply(text)
            continue
        lines += told(walker, walker.describe(text))
    yield Step(action, lines, Moment.of(walker))
