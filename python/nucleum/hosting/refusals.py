"""What cannot be chosen, with each action in full and the piece of the map that it names."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import asdict

from nucleum.bots.messages import action_data
from nucleum.editions.index import index_of
from nucleum.engine.game import Game
from nucleum.formats.pieces import piece_of
from nucleum.formats.reasons import Reason
from nucleum.hosting.trials import after
from nucleum.rules.actions import Action
from nucleum.rules.notation import effect_text

Refusal = dict[str, Any]
"""docs/appendix/protocols.md#reasons describes the fields."""


def refusals(game: Game, reasons: Iterable[Reason]) -> list[Refusal]:
    return [
        asdict(reason)
        | {
            "action": action_data(game, reason.action),
            "piece": piece_of(game.describe(reason.action)),
        }
        for reason in reasons
    ]


def refusals_after(game: Game, actions: Sequence[int | str]) -> list[Refusal]:
    """At the seat's decision after these actions, and at any that the engine takes first."""
    if not actions:
        return refusals(game, game.reasons())
    before = after(game, actions[:-1])
    now, found = after(before, actions[-1:]), before.reasons(after=actions[-1])
    if now.position.action is not None and now.turn == before.turn:
        # An action under way may ask twice for one kind of thing, and the later question counts.
        legal = set(now.legal_actions())
        latest = {reason.action: reason for reason in (*found, *now.reasons())}
        found = [latest[action] for action in sorted(latest) if action not in legal]
    return refusals(game, found)


def unusable(game: Game, action: Action) -> list[Refusal]:
    """The effects that would be on offer after the action but not possible."""
    played = index_of(game.edition).tiles[str(action.tile)].effects if action.kind == "play" else ()
    found = refusals(game, game.reasons(after=action.id, kind="do"))
    halves = [effect_text(effect) for effect in played] if found else []
    return [
        each | {"halves": [n for n, text in enumerate(halves) if text == each["action"]["effect"]]}
        for each in found
    ]
