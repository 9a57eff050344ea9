"""What the two engines must agree on in one position. A check that fails raises `Mismatch`."""

from itertools import zip_longest
from typing import Any

import msgspec

from nucleum import oracle
from nucleum.engine.game import Game
from nucleum.errors import IllegalAction
from nucleum.formats.positions import Position
from nucleum.formats.results import Score
from nucleum.util.spelling import shorten


class Mismatch(Exception):
    """Says what differs."""


def same(place: str, of_core: object, of_oracle: object) -> None:
    """Require two answers to be equal, or name the innermost part in which they differ."""
    if of_core != of_oracle:
        raise Mismatch(_explain(place, _plain(of_core), _plain(of_oracle)))


def check_decision(core: Game, reference: oracle.Game) -> None:
    """Who decides, and what is on offer."""
    same("current_player", core.current_player, reference.current_player)
    ours, theirs = core.legal_actions(), reference.legal_actions()
    if set(ours) != set(theirs):
        raise Mismatch(
            f"legal_actions: only the core has {_texts(core, set(ours) - set(theirs))}, "
            f"only the oracle {_texts(core, set(theirs) - set(ours))}"
        )
    same("legal_actions", ours, theirs)
    same("chance_outcomes", core.chance_outcomes(), reference.chance_outcomes())


def check_events(core: Game, reference: oracle.Game, since: int) -> None:
    """The events from `history[since]` on."""
    pairs = zip_longest(core.events(since, details=True), reference.events(since, details=True))
    for place, (ours, theirs) in enumerate(pairs):
        if ours != theirs:
            shown = ["no such event" if event is None else repr(event) for event in (ours, theirs)]
            raise Mismatch(
                f"events({since})[{place}]: the core has {shown[0]}, the oracle {shown[1]}"
            )


class ScoreCheck:
    """Compares the score breakdowns of one game, once its positions are known to be equal."""

    def __init__(self) -> None:
        self._table: Position | None = None
        self._scores: list[Score] = []

    def __call__(self, core: Game, reference: oracle.Game, position: Position) -> None:
        # Scoring is the oracle's slowest part, and many decisions only move these fields.
        table = msgspec.structs.replace(
            position, action=None, pending=(), turn=0, turn_player=0, turn_kind=None
        )
        if table != self._table:
            self._table, self._scores = table, reference.score_breakdown()
        same("score_breakdown()", core.score_breakdown(), self._scores)


def check_queries(core: Game, reference: oracle.Game) -> None:
    """The answers that follow from the position and the past."""
    for name in ("turn", "turn_player", "is_over", "truncated", "history"):
        same(name, getattr(core, name), getattr(reference, name))
    for name in ("to_dict", "scores", "winners", "returns"):
        same(f"{name}()", getattr(core, name)(), getattr(reference, name)())
    same("legal_mask()", core.legal_mask().tolist(), reference.legal_mask().tolist())
    for seat in range(core.num_seats):
        same(f"networks({seat})", core.networks(seat), reference.networks(seat))


def unlisted_outcomes(game: Game) -> list[int]:
    """At a Logic draw, the faces that the deck does not hold: `apply` takes them all the same."""
    legal = game.legal_actions()
    if not legal or game.describe(legal[0]).kind != "draw_logic":
        return []
    faces = (action.id for action in game.edition.table.actions if action.kind == "draw_logic")
    return [face for face in faces if face not in legal]


def check_every_id(core: Game, reference: oracle.Game) -> None:
    """Both engines refuse each id that is not legal, and get to one position by each that is."""
    legal = core.legal_actions() + unlisted_outcomes(core)
    illegal = sorted(set(range(-1, len(core.edition.table.actions) + 1)) - set(legal))
    _check_refusals("core", core, illegal)
    _check_refusals("oracle", reference, illegal)
    for action in legal:
        ours, theirs = core.clone(), reference.clone()
        ours.apply(action)
        theirs.apply(action)
        same(f"with {core.action_text(action)!r} next, position", ours.position, theirs.position)


def _check_refusals(name: str, game: Game | oracle.Game, illegal: list[int]) -> None:
    before = game.record, game.legal_actions()
    for action in illegal:
        try:
            game.apply(action)
        except IllegalAction:
            continue
        raise Mismatch(f"apply: the {name} accepts the id {action}, which is not legal")
    if (game.record, game.legal_actions()) != before:
        raise Mismatch(f"apply: a refused action changed the {name}'s game")


def _texts(game: Game, actions: set[int]) -> str:
    return ", ".join(repr(game.action_text(action)) for action in sorted(actions)) or "nothing"


def _plain(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value, order="deterministic"))


def _explain(place: str, ours: Any, theirs: Any) -> str:
    inner: list[tuple[str, Any, Any]] = []
    if isinstance(ours, dict) and isinstance(theirs, dict) and ours.keys() == theirs.keys():
        inner = [(f"{place}.{key}", ours[key], theirs[key]) for key in ours]
    elif isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        inner = [(f"{place}[{i}]", ours[i], theirs[i]) for i in range(len(ours))]
    for part in inner:
        if part[1] != part[2]:
            return _explain(*part)
    return f"{place}: the core has {_shown(ours)}, the oracle {_shown(theirs)}"


def _shown(value: object) -> str:
    return shorten(msgspec.json.encode(value).decode(), 400)
