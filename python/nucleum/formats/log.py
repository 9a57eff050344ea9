"""The entries of `game.log()`: a game as its players would announce it."""

from typing import Literal, Self, TypeAlias

import msgspec

from nucleum.formats.events import Event

EntryKind: TypeAlias = Literal[
    "setup",
    "tile",
    "railway",
    "recharge",
    "urbanize",
    "industrialize",
    "develop",
    "contract",
    "energize",
    "boat",
    "subsidize",
    "fulfill",
    "technology",
    "patron",
    "move",
    "convert",
    "gain",
    "forfeit",
    "baron",
    "inauguration",
    "kings_day",
    "end_condition",
    "last_round",
    "game_over",
    "switch",
]


class Change(msgspec.Struct, frozen=True, gc=False):
    """An amount that one seat gains or loses."""

    seat: int
    resource: str
    """What changes, such as "thaler" or "vp_income"."""
    amount: int
    """Above 0 for a gain, below 0 for a loss."""
    cause: str | None = None
    """Why, as in events. None for an income's steps and for tokens."""

    @classmethod
    def of(cls, event: Event) -> Self:
        """The change that an event of the kind "change" or "track" tells."""
        assert event.seat is not None and event.resource and event.amount
        return cls(event.seat, event.resource, event.amount, event.cause)


class Face(msgspec.Struct, frozen=True, gc=False):
    """A component that a sentence mentions, for a page that draws it instead of its words."""

    kind: Literal["tile", "contract", "technology"]
    name: str
    """Its code in the ruleset, such as "T07"."""
    words: str
    """What is printed on it, as the entry's `text` has it."""

    def __str__(self) -> str:
        return self.words


class LogEntry(msgspec.Struct, frozen=True, gc=False):
    """One thing that a player would announce, such as a railway, an Energize or a Recharge.

    It prints as its `text`, followed by a Baron's reason.
    """

    turn: int
    """`game.turn` at the time, which counts from 0. The setup has 0 too."""
    seat: int | None
    """Who did it. None for the whole table."""
    kind: EntryKind
    """What it is. Every entry before the first turn is a "setup"."""
    text: str
    """One line for people, with the seat's name and all amounts. Its wording may change."""
    rule: str | None
    """Why a Baron did this. None for players, and where a Baron had no choice."""
    start: int
    end: int
    """Its part of the history is `game.history[start:end]`. The parts follow each other without a
    gap. What follows by the rules alone, such as King's Day, has an empty part."""
    changes: tuple[Change, ...]
    """The Thaler, Workers, Uranium, Achievements and VP that it cost and gave, to any seat. Over
    the whole log they add up to what each seat holds."""
    pieces: tuple[str, ...]
    """The ids of what it touches on the map, such as "Leipzig_3" or "Riesa_plant"."""
    tracks: tuple[Change, ...]
    """What else it cost and gave: steps of "thaler_income", "worker_income" and "vp_income", and
    "technology_points", "special_vp" and "potential"."""
    actions: tuple[int, ...]
    """The ids of the choices in its part of the history, without the draws."""
    parts: tuple[str | Face, ...]
    """`text` without the seat's name and the amounts, with each component as a `Face`."""

    def __str__(self) -> str:
        return f"{self.text}. Why: {self.rule}" if self.rule else self.text
