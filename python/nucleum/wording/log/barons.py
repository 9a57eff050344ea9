"""Writes a Baron's steps into the log, from their templates and fields."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache

from nucleum.formats.events import Message
from nucleum.formats.log import Face
from nucleum.formats.pieces import pieces_of_message
from nucleum.wording.effects import plain_words
from nucleum.wording.log.baron_catalog import GAINS, REASONS, STEPS, Wording
from nucleum.wording.log.drafts import Clause, Writer
from nucleum.wording.log.things import Things


def tell_roll(log: Writer, seat: int, number: int | None) -> None:
    log.open("tile", seat, f"rolls {number}").under_way = True


def tell_step(log: Writer, seat: int, message: Message) -> None:
    """A step that the catalog lacks has an entry of its own, in the words of its card."""
    listed = STEPS.get(message.text) if message.text else GAINS.get(message.why)
    if listed and not all(name == "way" or value for name, value in message.fields.items()):
        listed = None
    kind, template, role = listed or (
        Wording("baron", message.text) if message.text else Wording("gain", "gets a bonus")
    )
    draft = log.of_seat(seat, kind)
    if draft.under_way:
        draft.kind = kind
    elif draft.clauses and role != "joins" and not (kind == draft.kind == "develop"):
        draft = log.open(kind, seat)
    draft.under_way = role == "leads"
    if template or not (draft.clauses or draft.under_way):
        words = _fill(template, lambda name: _thing(log.things, message, name))
        if kind == "develop" and draft.clauses and draft.clauses[-1][::2] == words[::2]:
            words = ["also ", *words[1:2]]
        draft.clauses.append(words or ("gets a bonus",))
    draft.reasons += _reasons(log.things, message, REASONS.get((kind, message.why)))
    draft.pieces += pieces_of_message(message)


def _reasons(things: Things, message: Message, parts: tuple[str, ...] | None) -> Iterator[str]:
    def value(name: str) -> Clause:
        if name in ("amount", "half", "queue", "experiment"):
            return _thing(things, message, name)
        return (reason,) if (reason := message.reasons[name]) else ()

    for template in (message.why,) if parts is None else (f"[{part}]" for part in parts):
        if words := "".join(map(str, _fill(template, value))):
            yield words


def _thing(things: Things, message: Message, name: str) -> Clause:
    """The words for a field of a step's text. There are none if it is empty."""
    fields = message.fields
    match name:
        case "amount":
            return (str(message.amount),)
        case "piece":
            return (things.pieces[fields["industry"]],)
        case "facing":
            return (things.facing(fields["tile"], fields["rail"], bool(fields["way"])),)
    value = fields[name] if name in fields else message.reasons[name]
    if not value:
        return ()
    if name == "half":
        return (f"[{plain_words(things.index.effects[value])}]",)
    if name == "queue":
        return [part for tile in value.split() for part in (", ", _queued(things, tile))][1:]
    return (things.by_kind[name][value] if name in things.by_kind else value,)


def _queued(things: Things, tile: str) -> str | Face:
    solo = things.index.ruleset.solo
    return "the stopblock" if solo and tile == solo.stopblock else things.tiles.get(tile, tile)


def _fill(template: str, value: Callable[[str], Clause]) -> Clause:
    """A part in square brackets is left out if a field in it is empty."""
    whole: list[str | Face] = []
    for optional, pieces in _split(template):
        parts = [value(piece) if place % 2 else (piece,) for place, piece in enumerate(pieces)]
        if not optional or all(parts):
            whole += (each for part in parts for each in part if each)
    return whole


@lru_cache(maxsize=1024)
def _split(template: str) -> list[tuple[bool, list[str]]]:
    """For each part: whether it is in brackets, and its plain texts and fields in turn."""
    parts = enumerate(re.split(r"[\[\]]", template))
    return [(place % 2 == 1, re.split(r"[{}]", part)) for place, part in parts if part]
