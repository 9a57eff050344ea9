"""A game's events, gathered into the steps that can be shown one by one."""

from collections.abc import Iterable, Iterator

import msgspec

from nucleum.editions.catalog import Edition
from nucleum.formats.events import DETAIL_KINDS, Event
from nucleum.formats.results import BaronStep

# These follow from the table's state, and not from the step before them.
_CAUSES_WITH_OWN_STEP = ("inauguration", "fee")
_BARONS_DRAWS = ("roll", "draw_logic")


class Step(msgspec.Struct, gc=False):
    """An event that can be shown by itself, with the changes and silent events that follow it."""

    after: int
    """The `n` of the first `game.at(n)` in which it has happened."""
    events: list[Event]
    silent: bool
    """Whether its first event says nothing to a reader, such as a forced `done`."""


def walk(events: Iterable[Event], edition: Edition, explicit: bool) -> list[Step]:
    """All these events, in order. With `explicit` chance, draws are entries of the history."""
    actions, begun = edition.table.actions, False
    steps: list[Step] = []
    last_after = last_turn = -1
    for event in events:
        kind = event.kind
        begun = begun or kind == "choice" or (explicit and kind == "draw")
        after = event.index + begun
        if kind == "change":
            silent = event.cause == "setup"
            joins = event.cause not in _CAUSES_WITH_OWN_STEP and (silent or last_after == after)
        elif event.action is None:
            joins = kind in DETAIL_KINDS
            silent = joins or kind == "turn"
        elif kind == "draw":
            joins = silent = actions[event.action].kind not in _BARONS_DRAWS
        else:
            joins = silent = kind == "forced" and actions[event.action].kind == "done"
        if joins and last_turn == event.turn and steps[-1].after == after:
            steps[-1].events.append(event)
        else:
            steps.append(Step(after, [event], silent))
            last_after, last_turn = -1 if silent else after, event.turn
    return steps


def is_barons(event: Event, edition: Edition) -> bool:
    return bool(edition.ruleset.solo and event.seat)


def step_text(event: Event, edition: Edition) -> str:
    """The event's text, but a Baron's roll and Logic card are told as its own doing."""
    if event.kind != "draw" or event.action is None:
        return event.text
    drawn = edition.table.actions[event.action]
    return f"rolls {drawn.amount}" if drawn.kind == "roll" else f"draws the Logic card {drawn.card}"


def baron_steps(steps: Iterable[Step], edition: Edition) -> Iterator[BaronStep]:
    """The Barons' part of these steps, with each change of a resource told once."""
    for step in steps:
        for event in step.events:
            opens = event is step.events[0] and not step.silent
            told = _is_news(event) if event.kind == "change" else opens
            if told and event.seat and is_barons(event, edition):
                yield BaronStep(step.after, event.seat, step_text(event, edition), event.rule)


def _is_news(change: Event) -> bool:
    """A Baron's own steps name what they gain, and the price of a Boat."""
    if change.cause in ("fee", "inauguration", "kings_day", "end_condition"):
        return True
    return (change.amount or 0) < 0 and change.cause != "boat"
