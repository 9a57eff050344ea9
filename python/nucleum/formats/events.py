"""Events: all that happens in a game, in order. docs/appendix/events.md specifies them."""

from collections.abc import Iterable, Iterator
from typing import Literal, TypeAlias

import msgspec

Kind: TypeAlias = Literal[
    "turn",
    "choice",
    "forced",
    "draw",
    "change",
    "baron",
    "kings_day",
    "end_condition",
    "last_round",
    "game_over",
    "switch",
]
Resource: TypeAlias = Literal["thaler", "workers", "uranium", "achievements", "vp"]


class Event(msgspec.Struct, frozen=True, repr_omit_defaults=True):
    """One thing that happened. The fields that its kind does not use are None.

    It prints as a line of English. Programs should read the fields other than `text`, whose wording
    may change. docs/appendix/events.md lists the kinds and the causes.
    """

    index: int
    """The place in `game.history` of the action that it is, or follows. 0 before the first."""
    turn: int
    """The turns that were finished by then, by all seats together."""
    seat: int | None
    """Who did it, or whom it concerns. None if that is the whole table."""
    kind: Kind
    text: str = ""
    """What happened, in English. It does not name the seat."""
    rule: str | None = None
    """For a Baron's step: the rule that decided, if there was a choice or a condition."""
    action: int | None = None
    """The id of a choice, a forced action or a draw."""
    resource: Resource | None = None
    amount: int | None = None
    """Above 0 for a gain, below 0 for a loss."""
    cause: str | None = None
    """Why the resource changed, such as "income" or "energize"."""
    subject: str | None = None
    """The end condition that was met, how the game ended, or the new mode of conversions."""

    def __str__(self) -> str:
        who = "" if self.seat is None else f"seat {self.seat}: "
        return who + self.text + (f" [{self.rule}]" if self.rule else "")


def with_history_lengths(events: Iterable[Event], explicit: bool) -> Iterator[tuple[int, Event]]:
    """All events of a game, each with the `n` of the first `game.at(n)` in which it has happened.

    With `explicit` chance, draws are entries of the history too.
    """
    begun = False
    for event in events:
        begun = begun or event.kind == "choice" or (explicit and event.kind == "draw")
        yield event.index + begun, event
