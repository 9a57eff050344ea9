"""The expert's best turns as steps that a page can light and play one at a time."""

from collections.abc import Iterator

import msgspec

from nucleum.analysis import Line, analyze
from nucleum.analysis.analyst import turn_entries
from nucleum.engine.game import Game
from nucleum.formats.log import LogEntry
from nucleum.hosting.foresight import Foreseen, foresee
from nucleum.hosting.trials import half_chosen
from nucleum.wording.seats import seat_name


class Choice(msgspec.Struct, frozen=True):
    action: int
    seat: int | None
    step: int
    """The place in the hint's `log` of the entry that tells it."""
    draws: bool
    """Whether a draw follows. The next choice may be sent only once that is known."""


class Hint(msgspec.Struct, frozen=True):
    win: float
    margin: float
    error: float
    cut_short: bool
    log: list[LogEntry]
    choices: list[Choice]
    """In order, with those that the rivals are expected to make."""


def hints(game: Game, nodes: int | None = None) -> list[Hint]:
    """The best first. There are none while a draw is due."""
    found: dict[tuple[int, ...], Hint] = {}
    for line in analyze(game, nodes).lines:
        hint = hint_of(game, line)
        found.setdefault(tuple(choice.action for choice in hint.choices), hint)
    return list(found.values())


def hint_of(game: Game, line: Line) -> Hint:
    seen = list(foresee(game, line.actions))
    cut_short = line.cut_short or len(seen) < len(line.actions)
    # Whether to begin an action at all is better decided after the draw.
    while cut_short and len(seen) > 1 and half_chosen(seen[-1].game):
        seen.pop()
    # What a rival does with the rest of its own turn is no advice.
    while game.current_player != game.turn_player and seen[-1].seat != game.current_player:
        seen.pop()
    steps = list(_steps(game, seen))
    choices = [
        Choice(each.action, each.seat, step, each.draws)
        for step, (_, told) in enumerate(steps)
        for each in told
    ]
    log = [entry for entry, _ in steps]
    return Hint(line.win, line.margin, line.error, cut_short, log, choices)


def _steps(game: Game, seen: list[Foreseen]) -> Iterator[tuple[LogEntry, list[Foreseen]]]:
    """The log's entries with their choices. The log has no line for "End turn", so one is added."""
    entries = turn_entries(seen[-1].game, seen[0].move)
    starts = [0, *(entry.start for entry in entries[1:]), seen[-1].move + 1]
    for entry, start, end in zip(entries, starts, starts[1:], strict=False):
        told = [each for each in seen if start <= each.move < end]
        if told and entry.actions != (told[-1].action,) and _is_skip(game, seen, told[-1]):
            yield entry, told[:-1]
            yield _skip(game, told[-1]), told[-1:]
        else:
            yield entry, told


def _is_skip(game: Game, seen: list[Foreseen], choice: Foreseen) -> bool:
    """Within a Develop, `done` is a part of that action."""
    place = seen.index(choice)
    before = seen[place - 1].game if place else game
    return game.describe(choice.action).kind == "done" and before.position.action is None


def _skip(game: Game, done: Foreseen) -> LogEntry:
    ends = done.seat == game.turn_player and (done.game.turn != game.turn or done.game.is_over)
    words = "ends the turn" if ends else "skips what is left"
    return LogEntry(
        turn=game.turn,
        seat=done.seat,
        kind="forfeit",
        text=f"{seat_name(done.seat or 0, game.options.barons)} {words}",
        rule=None,
        start=done.move,
        end=done.move + 1,
        changes=(),
        pieces=(),
        tracks=(),
        actions=(done.action,),
        parts=(words,),
    )
