"""The entries of a log while they are being written."""

from collections.abc import Sequence
from typing import TypeAlias

import msgspec

from nucleum.formats.log import Change, EntryKind, Face, LogEntry
from nucleum.formats.positions import Position
from nucleum.rules.actions import Action
from nucleum.wording.amounts import changes_words
from nucleum.wording.log.things import Things

Clause: TypeAlias = Sequence[str | Face]


class Draft(msgspec.Struct, gc=False):
    """An entry to which later events may still add."""

    kind: EntryKind
    seat: int | None
    clauses: list[Clause]
    part: EntryKind
    head: int = 0
    """The kind and the clause of its latest action. Only a Recharge holds several."""
    under_way: bool = False
    """Whether that action still lacks a choice."""
    choices: list[Action] = []
    """Those from which the words of that action are made."""
    actions: list[int] = []
    changes: list[Change] = []
    tracks: list[Change] = []
    pieces: list[str] = []
    reasons: list[str] = []

    def entry(self, log: "Writer") -> LogEntry:
        names = log.things.seats
        parts = tuple(self.clauses[0]) if len(self.clauses) == 1 else self._joined()
        changes, tracks, seat = tuple(self.changes), tuple(self.tracks), self.seat
        text = "" if seat is None else names[seat] + " "
        for part in parts:
            text += part if isinstance(part, str) else part.words
        if changes or tracks:
            text += ": " + changes_words(changes + tracks, seat, names)
        return LogEntry(
            log.turn,
            seat,
            "setup" if log.in_setup else self.kind,
            text,
            "; ".join(self.reasons) or None,
            log.start,
            log.length,
            changes,
            tuple(dict.fromkeys(self.pieces) if len(self.pieces) > 1 else self.pieces),
            tracks,
            tuple(self.actions),
            parts,
        )

    def _joined(self) -> tuple[str | Face, ...]:
        *clauses, last = self.clauses or [("passes",)]
        parts: list[str | Face] = []
        for clause in clauses:
            parts += *clause, ", "
        if parts:
            parts[-1] = ", and " if self.kind in ("energize", "railway") else " and "
        return *parts, *last


class Writer:
    """Collects the entries. Only the last one is open, so the finished ones never change."""

    def __init__(self, things: Things, now: Position, length: int, in_setup: bool) -> None:
        self.things, self.in_setup, self.turn = things, in_setup, 0
        self.entries: list[LogEntry] = []
        self.current: Draft | None = None
        self.notices: list[Draft] = []
        """What the open entry has brought about, such as King's Day. These follow it."""
        self.start = self.length = length
        """The history's length when the open entry began, and so far."""
        self.turn_player: int | None = None
        self.inherited: list[Action] = []
        """The choices of an action that was under way when the game started from a position."""
        self.experiments = [player.experiment for player in now.players]
        # A Building or a railway never moves, so any later position tells what stands where.
        built = (*now.board.neutral, *(each for own in now.players for each in own.buildings))
        self.building_on = {each.site: each.building for each in built}
        self.tile_on = {each.space: each.tile for own in now.players for each in own.railways}

    def open(self, kind: EntryKind, seat: int | None, *clause: str | Face) -> Draft:
        """Closes the open entry, and begins the next."""
        self.close()
        self.current = Draft(kind, seat, [clause] if clause else [], kind)
        return self.current

    def begin(self, kind: EntryKind, seat: int, *clause: str | Face) -> Draft:
        """Opens an entry for a player's action, unless that is a part of the open Recharge."""
        draft = self.current
        if draft is None or (draft.kind, draft.seat) != ("recharge", seat):
            return self.open(kind, seat, *clause)
        draft.head, draft.part, draft.choices, draft.under_way = len(draft.clauses), kind, [], False
        draft.clauses.append(clause)
        return draft

    def of_seat(self, seat: int | None, kind: EntryKind) -> Draft:
        """The open entry if it is this seat's, and else a new one of this kind."""
        if self.current is not None and self.current.seat == seat:
            return self.current
        return self.open(kind, seat)

    def notice(self, kind: EntryKind, seat: int | None, words: str) -> None:
        self.notices.append(Draft(kind, seat, [(words,)], kind))

    def close(self) -> None:
        while draft := self.current or (self.notices and self.notices.pop(0)):
            self.entries.append(draft.entry(self))
            self.start, self.current = self.length, None
