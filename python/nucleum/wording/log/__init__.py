"""The log: a game's events, gathered into the things that a player would announce."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from nucleum.editions.catalog import Edition
from nucleum.formats.events import Event
from nucleum.formats.log import Change, LogEntry
from nucleum.formats.pieces import piece_id
from nucleum.formats.positions import Position
from nucleum.wording.log.barons import tell_roll, tell_step
from nucleum.wording.log.choices import complete
from nucleum.wording.log.drafts import Draft, Writer
from nucleum.wording.log.notices import NOTICES, tell_notice
from nucleum.wording.log.players import tell_action
from nucleum.wording.log.things import things_of

_CAUSES_OF_OTHER_ENTRIES = {"kings_day", "end_condition", "subsidize", "recharge"}
_PAID_ACTIONS = ("energize", "develop")
_EARLIER_REWARD = ("collects a reward from earlier in the turn",)
_TABLES_CAUSES = {"setup": ("setup",), "inauguration": ("inauguration", "income_overflow", None)}
"""The causes of the changes that an entry of the whole table can hold."""


def make_log(
    events: Sequence[Event],
    edition: Edition,
    now: Position,
    start: Position | None,
    explicit: bool,
    length: int = 0,
) -> list[LogEntry]:
    """The entries of events that begin with the game at its `start` or its setup, or with a turn.

    The history had this `length` by then. With `explicit` chance, draws are entries of it.
    """
    from_turn = bool(events) and events[0].kind == "turn"
    in_setup = not from_turn and (start is None or start.phase == "setup")
    log = Writer(things_of(edition), now, events, length, in_setup)
    if from_turn or start:
        log.recall_industry()
    if not from_turn:
        _begin(log, edition, start)
    actions, pieces = log.things.actions, log.things.action_pieces
    for event in events:
        if (action_id := event.action) is None:
            if event.amount is not None:
                _tell_amount(log, event)
            elif event.message is not None:
                tell_step(log, event.seat, event.message)
            else:
                _tell_other(log, event)
            continue
        kind, seat, action = event.kind, event.seat, actions[action_id]
        if kind == "draw" or seat is None:
            if action.kind == "roll" and seat is not None:
                tell_roll(log, seat, action.amount)
            elif log.current is None:
                log.open("baron", seat, "draws").under_way = True
            else:
                # A real table has carried out what was told before the draw.
                log.current.imported = "", 0
            if explicit:
                log.length = event.index + 1
            continue
        while log.inherited:
            tell_action(log, seat, log.inherited.pop(0), None).inherited = True
        draft = tell_action(log, seat, action, event.source)
        if kind == "choice":
            draft.actions.append(action_id)
            log.length = event.index + 1
        if (piece := pieces[action_id]) and action.amount != 0:
            draft.pieces.append(piece)
    log.close()
    return log.entries


def _begin(log: Writer, edition: Edition, start: Position | None) -> None:
    if start is None:
        log.open("setup", None, "The table is set")
        return
    log.turn, log.turn_player = start.turn, start.turn_player
    log.open("setup", None, "The game starts from a position")
    if start.action:
        log.inherited = [edition.table.lookup(text) for text in _choices_made(start.action)]


def _choices_made(action: dict[str, Any]) -> Iterator[str]:
    """The choices that name the things of an action which is under way in a position."""
    verbs = {"tile": "rail", "building": "build", "contract": "take"}
    yield from (f"{verb} {action[field]}" for field, verb in verbs.items() if action.get(field))
    yield from (f"power {target}" for target in action.get("targets", ()))
    yield from (f"buy {tile}" for tile in action.get("tiles", ()))
    if action.get("plant"):
        yield f"plant {action['plant']}"


def _tell_amount(log: Writer, event: Event) -> None:
    draft, cause = log.current, event.cause
    if draft is None or draft.seat is None or cause in _CAUSES_OF_OTHER_ENTRIES:
        draft = _cause_of(log, event)
    change = Change(event.seat, event.resource, event.amount, cause)  # type: ignore[arg-type]
    (draft.changes if event.kind == "change" else draft.tracks).append(change)
    if cause in _PAID_ACTIONS:
        if cause == "energize" and draft.choices:
            complete(log, draft)
        draft.under_way = False
    elif draft.kind == "develop" and draft.choices and cause in ("effect", None):
        # A Develop itself gives nothing but tiles.
        draft.clauses.append(_EARLIER_REWARD)
        draft.choices = []


def _cause_of(log: Writer, event: Event) -> Draft:
    """The entry that a change belongs to, where that may not be the open one."""
    current, cause = log.current, event.cause
    if cause in NOTICES:
        return next(draft for draft in reversed(log.notices) if draft.kind == cause)
    if cause == "subsidize" and (event.amount or 0) < 0 and not (current and current.under_way):
        # A Baron pays before the step that tells what it gets.
        current = log.open("subsidize", event.seat)
        current.under_way = True
    if cause == "recharge" and not (current and current.kind == "recharge"):
        return log.open("recharge", event.seat, "ends the Recharge")
    if current and current.seat is None and cause not in _TABLES_CAUSES.get(current.kind, ()):
        current = None
    return current or log.open("gain", event.seat, "takes a reward")


def _tell_other(log: Writer, event: Event) -> None:
    kind, seat = event.kind, event.seat
    if kind == "turn":
        log.close()
        log.turn, log.turn_player, log.in_setup, log.inherited = event.turn, seat, False, []
    elif kind == "inauguration":
        line = event.subject or ""
        draft = log.open(kind, None, f"The line {log.things.lines[line]} is inaugurated")
        spaces = (name for name, link in log.things.index.links.items() if link.name == line)
        draft.pieces += map(piece_id, spaces)
    elif kind in NOTICES:
        tell_notice(log, event)


def in_one_line(entries: Iterable[LogEntry]) -> str:
    """The entries' texts, as sentences."""
    return " ".join(f"{entry.text}." for entry in entries)
