"""Reads from a trial what a choice changes, what it leaves to do, and what it throws away."""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import Any

import msgspec

from nucleum.editions.index import index_of
from nucleum.engine.game import Game
from nucleum.formats.events import Event
from nucleum.formats.log import Change
from nucleum.formats.positions import PlayerPosition, Position
from nucleum.hosting.trials import Trial, actions_in, waiting_actions, with_pending
from nucleum.rules.actions import Action
from nucleum.rules.notation import effect_text
from nucleum.wording.effects import plain_words
from nucleum.wording.seats import seat_name
from nucleum.wording.steps import is_barons

_STEP_WORDS = {
    "uranium": "store {count} Uranium",
    "income": "advance incomes by {count}",
    "technology": "a Technology of level {level}",
    "unlock": "a Technology of level {level}",
    "copy": "copy a Technology of level {level}",
    "second_reward": "the reward of another Contract space",
    "railway": "place a railway",
    "draw_railway": "place the deck's top tile as a railway",
    "draw_boxed": "a Gold Contract from the box",
    "nucleum": "place a Nucleum",
    "energize_new": "energize the new Building",
}
_EVENT_WORDS = {
    "kings_day": "King's Day",
    "end_condition": "an end condition is met",
    "last_round": "the last round begins",
    "game_over": "the game ends",
    "baron": "a Baron gets a match",
}


def own_events(game: Game, trial: Trial, position: Position) -> list[Event]:
    """The trial's events. King's Day is due to the marker, though it is held as the turn ends."""
    taken = actions_in(game, trial.events, "choice", "forced")
    if not any(each.kind == "marker" for each in taken):
        return list(
            takewhile(lambda e: e.kind != "kings_day" and e.cause != "recharge", trial.events)
        )
    if position.turn != game.turn or position.phase != "play":
        return trial.events
    # The seat has more to decide, but none of it can move a marker.
    rest = with_pending(game, msgspec.structs.replace(position, action=None), ()).events()
    return trial.events + [e for e in rest if e.turn == game.turn and e.cause != "setup"]


def changes(game: Game, trial: Trial, events: list[Event], position: Position) -> Iterator[Change]:
    """Of every seat, but for what a Baron makes of a match: that may rest on a draw."""
    for event in events:
        if event.kind == "change" and (
            not is_barons(event, game.edition)
            or event.cause in ("fee", "inauguration", "kings_day")
        ):
            yield Change.of(event)
    scores = zip(game.score_breakdown(), trial.game.score_breakdown(), strict=True)
    for old, new, (was, now) in zip(game.players, position.players, scores, strict=True):
        if old.baron is None:
            before = _untold(old) | {"penalty": was.penalty}
            for name, amount in (_untold(new) | {"penalty": now.penalty}).items():
                if amount != before[name]:
                    yield Change(old.seat, name, amount - before[name])


def _untold(player: PlayerPosition) -> dict[str, int]:
    """The amounts whose changes are no events."""
    return {
        "thaler_income": player.income.thaler,
        "worker_income": player.income.workers,
        "vp_income": player.income.vp,
        "technology_points": player.technology_points,
        "special_vp": player.special_vp,
        "potential": player.potential,
    }


def new_steps(before: Position, now: Position) -> list[dict[str, Any]]:
    """The steps that a choice has added to a game that `by_itself` made."""
    steps = list(now.pending) if now.turn == before.turn and before.phase == "play" else []
    return steps[:-1] if _remains(before, steps) else steps


def _remains(before: Position, steps: list[dict[str, Any]]) -> bool:
    """Whether the last of the steps is what is left of the one that was being decided."""
    if not steps or not before.pending:
        return False
    old, last = before.pending[0], steps[-1]
    same = all(old.get(field) == last.get(field) for field in ("step", "seat", "window"))
    return same and set(last.get("effects", ())) <= set(old.get("effects", ()))


def follows(
    game: Game, seat: int, events: list[Event], steps: list[dict[str, Any]]
) -> Iterator[str]:
    """What else the choice brings about, in words."""
    yield from (_EVENT_WORDS[event.kind] for event in events if event.kind in _EVENT_WORDS)
    for step in steps:
        effects = [step["effect"]] if "effect" in step else step.get("effects", [])
        words = effects_words(game, effects)
        if step["step"] == "inauguration":
            yield _inauguration(game, step["link"])
        elif step["step"] in ("baron", "baron_actions"):
            yield _EVENT_WORDS["baron"]
        elif step["step"] in _STEP_WORDS:
            yield _STEP_WORDS[step["step"]].format_map(step)
        elif words and step["seat"] != seat:
            yield f"{seat_name(step['seat'], game.options.barons)} gets {words}"
        elif words and not step.get("window"):
            yield words


def effects_words(game: Game, texts: Iterable[str]) -> str:
    """The effects that a position names by these texts, in words."""
    effects = index_of(game.edition).effects
    return "; ".join(plain_words(effects[text]) for text in texts)


def _inauguration(game: Game, name: str) -> str:
    link = next(link for link in game.ruleset.map.links if link.name == name)
    each = "tile" if link.per_tile else "owner"
    return f"completes the line, for {link.inauguration} VP income to each {each}"


def wasted(game: Game, before: Position, action: Action, now: Position) -> list[str]:
    """The effects that the choice gives up, or that it makes the engine drop."""
    waiting = waiting_actions(before)
    if action.kind == "done" and before.action is None:
        offered = map(game.describe, game.legal_actions())
        return [each.effect for each in offered if each.kind == "do" and each.effect]
    still_open = now.turn == before.turn and now.phase == "play"
    if action.kind == "play":
        if still_open and any(step["step"] == "actions" for step in now.pending):
            return []
        return list(map(effect_text, index_of(game.edition).tiles[str(action.tile)].effects))
    if waiting is None or (still_open and _remains(before, list(now.pending))):
        return []
    left = list(waiting["effects"])
    if action.effect is not None:
        # Of a choice among effects, one option stands for the whole.
        listed = min((text for text in left if action.effect in text), key=len, default=None)
        left.remove(listed or left[0])
    return left
