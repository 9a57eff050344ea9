"""Writes a Baron's steps into the log, from their templates and fields."""

import re
from collections.abc import Callable
from functools import lru_cache, partial

import msgspec

from nucleum.formats.events import Message
from nucleum.formats.log import EntryKind, Face
from nucleum.formats.pieces import pieces_named
from nucleum.rules.effects import Effect, Gain
from nucleum.rules.inventory import with_nested
from nucleum.wording.effects import plain_words
from nucleum.wording.log.baron_catalog import GAINS, IMPORTS_COAL, STEPS, Role, Wording
from nucleum.wording.log.baron_reasons import PICKS, REASONS
from nucleum.wording.log.drafts import Clause, Draft, Writer
from nucleum.wording.log.things import Things

_THEN = ", then "
_STOPBLOCK = "the stopblock (its Special Directive, face down)"


class _Worded(msgspec.Struct, gc=False):
    kind: EntryKind
    role: Role
    clause: Clause
    pieces: list[str]


def tell_roll(log: Writer, seat: int, number: int | None) -> None:
    log.open("tile", seat, f"rolls {number}").under_way = True


def tell_step(log: Writer, seat: int | None, message: Message) -> None:
    """A step that the catalog lacks has an entry of its own, in the words of its card."""
    # The same few steps and reasons come up again and again, so each is worded once.
    text, why, amount, fields = message.text, message.why, message.amount, message.fields
    if text == IMPORTS_COAL:
        amount = _coal_so_far(log.of_seat(seat, "energize"), fields["area"])
    elif log.current:
        log.current.imported = "", 0
    step = _step(log.things, text, "" if text else why, amount, *fields.items())
    kind, clause, draft = step.kind, step.clause, log.current
    if draft is None or draft.seat != seat:
        draft = log.open(kind, seat)
    if draft.under_way:
        draft.kind = kind
    elif draft.clauses and step.role != "joins" and not (kind == draft.kind == "develop"):
        draft = log.open(kind, seat)
    draft.under_way = step.role == "leads"
    if kind == "develop" and draft.clauses and draft.clauses[-1][::2] == clause[::2]:
        clause = ["also ", *clause[1:2]]
    if clause or not (draft.clauses or draft.under_way):
        draft.clauses.append(clause or ("gets a bonus",))
    if step.pieces:
        draft.pieces += step.pieces
    if why:
        about = fields.get("tile" if kind == "develop" else "half", "")
        for reason in _reasons(log.things, kind, why, amount, about, *message.reasons.items()):
            if reason not in draft.reasons:
                draft.reasons.append(reason)


def _coal_so_far(draft: Draft, area: str) -> int:
    """Counts this import, and takes back the clause of those just before it from the same area."""
    last, amount = draft.imported
    if last == area:
        draft.clauses.pop()
    draft.imported = area, amount + 1 if last == area else 1
    return draft.imported[1]


@lru_cache(maxsize=8192)
def _step(things: Things, text: str, why: str, amount: int, *named: tuple[str, str]) -> _Worded:
    """A gain has no text, and is known by its `why`."""
    fields = dict(named)
    wording = STEPS.get(text) if text else GAINS.get(why)
    if wording is None or [name for name, value in named if not value and name != "way"]:
        wording = Wording("baron", text) if text else Wording("gain", "gets a bonus")
    clause = _fill(wording.text, partial(_thing, things, fields, amount))
    pieces = pieces_named(fields)
    return _Worded(wording.kind, wording.role, clause, pieces)


@lru_cache(maxsize=4096)
def _reasons(
    things: Things, kind: EntryKind, why: str, amount: int, about: str, *named: tuple[str, str]
) -> list[str]:
    """`about` is the half or the tile that the step takes."""
    fields = dict(named, half=about)

    def value(name: str) -> Clause:
        if name in ("amount", "half", "queue", "experiment"):
            return _thing(things, fields, amount, name)
        if name == "face":
            return (things.tiles[about],) if about else ()
        picks = (PICKS.get(each, each) for each in fields[name].split(_THEN))
        return (_THEN.join(picks),) if fields[name] else ()

    parts = REASONS.get((kind, why))
    templates = [PICKS.get(why, why)] if parts is None else [f"[{part}]" for part in parts]
    return list(filter(None, ("".join(map(str, _fill(each, value))) for each in templates)))


def _thing(things: Things, fields: dict[str, str], amount: int, name: str) -> Clause:
    """The words for a field of a step's text. There are none if it is empty."""
    match name:
        case "amount":
            return (str(amount),)
        case "piece":
            return (things.pieces[fields["industry"]],)
        case "use":
            return _use(things.index.effects[fields["half"]])
        case "facing":
            return (things.facing(fields["tile"], fields["rail"], bool(fields["way"])),)
    if not (value := fields[name]):
        return ()
    if name == "half":
        return (f"[{plain_words(things.index.effects[value])}]",)
    if name == "queue":
        return [part for tile in value.split() for part in (", ", _queued(things, tile))][1:]
    return (things.by_kind[name][value] if name in things.by_kind else value,)


def _use(half: Effect) -> Clause:
    """What a bonus is to a Baron, where that is not what it shows."""
    gains = [each for each in with_nested([half]) if isinstance(each, Gain)]
    if any(g.thaler_income or g.worker_income or g.vp_income or g.any_income for g in gains):
        return ("a Baron gets VP instead of income",)
    useful = any(gain.thaler or gain.workers or gain.vp for gain in gains)
    return () if useful else ("of no use to a Baron",)


def _queued(things: Things, tile: str) -> str | Face:
    solo = things.index.ruleset.solo
    return _STOPBLOCK if solo and tile == solo.stopblock else things.tiles.get(tile, tile)


def _fill(template: str, value: Callable[[str], Clause]) -> Clause:
    """A part in square brackets is left out if a field in it is empty."""
    whole: list[str | Face] = []
    for optional, pieces in _split(template):
        start = len(whole)
        for is_field, piece in pieces:
            if not is_field:
                whole.append(piece)
            elif words := value(piece):
                whole += words
            elif optional:
                del whole[start:]
                break
    return whole


@lru_cache(maxsize=1024)
def _split(template: str) -> list[tuple[int, list[tuple[int, str]]]]:
    """Its parts, of which every other is in brackets. Of their pieces, every other is a field."""
    return [
        (place % 2, [(at % 2, piece) for at, piece in enumerate(re.split("[{}]", part)) if piece])
        for place, part in enumerate(re.split(r"[\[\]]", template))
        if part
    ]
