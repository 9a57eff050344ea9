"""The entries of a log while they are being written."""

from collections.abc import Sequence
from typing import TypeAlias

import msgspec

from nucleum.formats.events import Event
from nucleum.formats.log import Change, EntryKind, Face, LogEntry
from nucleum.formats.positions import Position
from nucleum.rules.actions import Action
from nucleum.rules.effects import Effect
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
    effect: Effect | None = None
    """The latest that the seat has chosen to resolve."""
    inherited: bool = False
    """Whether that action began before the game did, so that some of its choices are unknown."""
    actions: list[int] = []
    changes: list[Change] = []
    tracks: list[Change] = []
    pieces: list[str] = []
    reasons: list[str] = []
    imported: tuple[str, int] = ("", 0)
    """The area and the amount of a Baron's coal in the last clause, unless a draw has followed."""

    def entry(self, log: "Writer") -> LogEntry:
        # This runs for every entry, and most lists are empty or have one item.
        names, seat, clauses, pieces = log.things.seats, self.seat, self.clauses, self.pieces
        parts = (*clauses[0],) if len(clauses) == 1 else self._joined()
        changes = (*self.changes,) if self.changes else ()
        tracks = (*self.tracks,) if self.tracks else ()
        text = "" if seat is None else f"{names[seat]} "
        for part in parts:
            text += part if type(part) is str else part.words  # type: ignore[union-attr]
        if changes or tracks:
            text = f"{text}: {changes_words(changes + tracks, seat, names)}"
        return LogEntry(
            log.turn,
            seat,
            "setup" if log.in_setup else self.kind,
            text,
            "; ".join(self.reasons) if self.reasons else None,
            log.start,
            log.length,
            changes,
            (*(dict.fromkeys(pieces) if len(pieces) > 1 else pieces),) if pieces else (),
            tracks,
            (*self.actions,),
            parts,
        )

    def _joined(self) -> tuple[str | Face, ...]:
        clauses = self.clauses or [("passes",)]
        last = ", and " if self.kind in ("energize", "railway") else " and "
        if len(clauses) == 2:
            return *clauses[0], last, *clauses[1]
        parts: list[str | Face] = []
        for clause in clauses[:-1]:
            parts += *clause, ", "
        if parts:
            parts[-1] = last
        return *parts, *clauses[-1]


class Writer:
    """Collects the entries. Only the last one is open, so the finished ones never change."""

    def __init__(
        self, things: Things, now: Position, events: Sequence[Event], length: int, in_setup: bool
    ) -> None:
        self.things, self.now, self.events = things, now, events
        self.in_setup, self.turn, self.all_recharged = in_setup, 0, False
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
        self.industry: set[str] = set()
        """The sites on which players have built a Mine, a Turbine or a Coal Mine so far."""

    def recall_industry(self) -> None:
        """Notes the pieces that were built before the first event."""
        for own in self.now.players:
            self.industry.update(each.site for each in own.mines)
            self.industry.update(each.site for each in own.turbines)
            self.industry.update(each.site for each in own.coal_mines)
        chosen = (each.action for each in self.events if each.action is not None)
        self.industry -= {self.things.actions[action].site for action in chosen}

    def open(self, kind: EntryKind, seat: int | None, *clause: str | Face) -> Draft:
        """Closes the open entry, and begins the next."""
        if self.notices:
            self.close()
        elif self.current is not None:
            self.entries.append(self.current.entry(self))
            self.start = self.length
        self.current = draft = Draft(kind, seat, [clause] if clause else [], kind)
        return draft

    def begin(self, kind: EntryKind, seat: int, *clause: str | Face) -> Draft:
        """Opens an entry for a player's action, unless that is a part of the open Recharge."""
        draft = self.current
        if draft is None or draft.kind != "recharge" or draft.seat != seat:
            return self.open(kind, seat, *clause)
        draft.head, draft.part, draft.choices, draft.under_way = len(draft.clauses), kind, [], False
        draft.effect, draft.inherited = None, False
        draft.clauses.append(clause)
        return draft

    def of_seat(self, seat: int | None, kind: EntryKind) -> Draft:
        """The open entry if it is this seat's, and else a new one of this kind."""
        if self.current is not None and self.current.seat == seat:
            return self.current
        return self.open(kind, seat)

    def notice(self, kind: EntryKind, seat: int | None, clause: Clause) -> None:
        self.notices.append(Draft(kind, seat, [clause], kind))

    def close(self) -> None:
        while draft := self.current or (self.notices and self.notices.pop(0)):
            self.entries.append(draft.entry(self))
            self.start, self.current = self.length, None
