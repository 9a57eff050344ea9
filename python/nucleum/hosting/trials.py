"""Tries a choice on a copy of the game, so that only what it causes happens and no luck shows."""

from collections.abc import Iterable, Iterator
from itertools import dropwhile, takewhile
from typing import Any, NamedTuple

from msgspec.structs import replace

from nucleum.engine.game import Game
from nucleum.errors import IllegalAction
from nucleum.formats.events import Event
from nucleum.formats.positions import Position
from nucleum.rules.actions import Action
from nucleum.rules.terms import CHANCE

CONVERSIONS = ("convert_worker", "convert_uranium")
_REFILLS = ("refill_market", "refill_offer")


class Trial(NamedTuple):
    game: Game
    """Where it stopped: at a decision, or at a draw on which the rest depends."""
    events: list[Event]
    """From the choice to the end of its turn at most."""
    converts: bool
    """Whether the seat is asked what to convert. The trial chose for it, and leaves that out."""


def after(game: Game, actions: Iterable[int | str]) -> Game:
    """A copy with these actions applied. It stops before any draw, so it gives nothing away."""
    copy = game.clone(chance="explicit")
    for action in actions:
        if copy.current_player == CHANCE:
            raise IllegalAction("a draw is due, and nothing can be previewed beyond it")
        copy.apply(action)
    return copy


def by_itself(game: Game) -> Game:
    """The same decision without the steps that wait behind it, which earlier choices caused."""
    position = game.position
    first = position.pending[:1]
    own = first if position.action is None or waiting_actions(position) else ()
    if position.phase != "play" or len(own) == len(position.pending):
        return game.clone(chance="explicit")
    return with_pending(game, position, own)


def with_pending(game: Game, position: Position, steps: Iterable[dict[str, Any]]) -> Game:
    """A game with explicit chance, at this position but for its pending steps."""
    options = replace(game.options, chance="explicit")
    return Game.from_options(options, 0, replace(position, pending=tuple(steps)))


def waiting_actions(position: Position) -> dict[str, Any] | None:
    """The next step, if it holds actions that the deciding seat has not used yet."""
    step = position.pending[0] if position.pending else None
    if step is None or step["step"] != "actions":
        return None
    return step if position.action is None or position.action["seat"] == step["seat"] else None


def half_chosen(game: Game) -> bool:
    """Whether an action is under way that the last choice only began or went on with."""
    if game.position.action is None:
        return False
    # The events of the first move begin with those of the setup.
    own = [*dropwhile(lambda each: each.kind != "choice", game.events(-1))]
    unpaid = all(e.cause in (None, "conversion", "patron") and e.kind != "draw" for e in own)
    return bool(own) and unpaid


def try_out(game: Game, action: Action) -> Trial:
    """`game` must have explicit chance."""
    trial, start = game.clone(), len(game.history)
    trial.apply(action.id)
    asked = False
    while action.kind not in CONVERSIONS and _must_convert(trial):
        trial.apply(trial.legal_actions()[0])
        asked = True
    trial = _past_refills(trial, game.turn)
    # A game that starts here tells what the seats hold before it tells the choice.
    told = dropwhile(lambda event: event.kind != "choice", trial.events(start))
    events = takewhile(lambda event: event.kind != "turn", told)
    return Trial(trial, [e for e in events if not (asked and e.cause == "conversion")], asked)


def actions_in(game: Game, events: Iterable[Event], *kinds: str) -> Iterator[Action]:
    """The actions of the events of these kinds."""
    return (game.describe(e.action) for e in events if e.kind in kinds and e.action is not None)


def _must_convert(game: Game) -> bool:
    legal = game.legal_actions()
    return bool(legal) and all(game.describe(action).kind in CONVERSIONS for action in legal)


def _past_refills(game: Game, turn: int) -> Game:
    """Refilling can meet an end condition, whatever is drawn. The steps behind it are left out."""
    if game.current_player != CHANCE or game.turn != turn:
        return game
    steps = game.position.pending
    if not steps or steps[0]["step"] not in _REFILLS:
        return game
    # What waits behind a refill could be forced to take the piece that we made up.
    if any(step["step"] in ("effect", "rewards") for step in steps):
        return game
    game.apply(game.legal_actions()[0])
    return _past_refills(game, turn)
