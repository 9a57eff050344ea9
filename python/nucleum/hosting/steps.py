"""A game's events as steps to show one at a time, each with its reason and what it changed."""

import re
from functools import lru_cache
from typing import Any

import msgspec

from nucleum.bots.messages import action_data
from nucleum.editions.catalog import Edition
from nucleum.editions.index import index_of
from nucleum.engine.game import Game
from nucleum.formats.events import Event, with_history_lengths
from nucleum.hosting.consequences import Change, change_of
from nucleum.hosting.picture import piece_of
from nucleum.render.svg.parts import piece_id
from nucleum.render.svg.transport import coal_name
from nucleum.wording.events import baron_text

# These follow from the table's state, and not from the step before them.
_OWN_STEP = ("inauguration", "fee")


class Step(msgspec.Struct):
    """docs/appendix/protocols.md describes the fields."""

    after: int
    turn: int
    seat: int | None
    kind: str
    text: str
    rule: str | None
    action: dict[str, Any] | None
    pieces: list[str]
    changes: list[Change]


def steps(game: Game, since: int = 0) -> list[Step]:
    """From `history[since]` on. The table's draws and a forced `done` are left out."""
    found: list[Step] = []
    for after, event in with_history_lengths(game.events(since), game.options.chance == "explicit"):
        joins = bool(found) and (found[-1].after, found[-1].turn) == (after, event.turn)
        if event.kind == "change" and joins and event.cause not in _OWN_STEP:
            found[-1].changes.append(change_of(event))
        elif event.cause != "setup" and (text := _text(game, event)):
            action = None if event.action is None else action_data(game, event.action)
            told = event.turn, event.seat, event.kind, text, event.rule
            found.append(Step(after, *told, action, _pieces(game, event), []))
    return found


def _text(game: Game, event: Event) -> str | None:
    if event.kind == "draw":
        return baron_text(event, game.edition)
    if event.action is None:
        return None if event.kind == "turn" else event.text
    action = game.describe(event.action)
    return None if event.kind == "forced" and action.kind == "done" else event.text


def _pieces(game: Game, event: Event) -> list[str]:
    if event.action is not None:
        return list(filter(None, [piece_of(game.describe(event.action))]))
    if event.kind != "baron":
        return []
    # A Baron's step is a sentence that its declaration words, and has no field for a place.
    ids, pattern = _places(game.edition)
    return [ids[name] for name in pattern.findall(event.text)]


@lru_cache(maxsize=16)
def _places(edition: Edition) -> tuple[dict[str, str], re.Pattern[str]]:
    index, world = index_of(edition), edition.ruleset.map
    names = [*index.sites, *index.links, *(lane.name for lane in world.lanes)]
    ids = {name: piece_id(name) for name in names}
    ids |= {f"from {area.name}": piece_id(coal_name(area.name)) for area in world.coal_areas}
    longest_first = sorted(ids, key=len, reverse=True)
    return ids, re.compile("|".join(map(re.escape, longest_first)))
