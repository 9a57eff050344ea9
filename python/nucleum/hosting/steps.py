"""The protocol's `steps`: each event that can be shown by itself, with what it changed."""

from typing import Any

from nucleum.bots.messages import action_data
from nucleum.engine.game import Game
from nucleum.formats.log import Change
from nucleum.formats.pieces import pieces_of_event
from nucleum.wording.steps import Step, step_text, walk


def steps(game: Game, since: int = 0) -> list[dict[str, Any]]:
    """From `history[since]` on. The table's draws and a forced `done` are left out."""
    walked = walk(game.events(since), game.edition, game.options.chance == "explicit")
    return [_data(game, step) for step in walked if not step.silent]


def _data(game: Game, step: Step) -> dict[str, Any]:
    event, *following = step.events
    return {
        "after": step.after,
        "turn": event.turn,
        "seat": event.seat,
        "kind": event.kind,
        "text": step_text(event, game.edition),
        "rule": event.rule,
        "action": None if event.action is None else action_data(game, event.action),
        "pieces": pieces_of_event(event, game.edition.table.actions),
        "changes": [Change.of(each) for each in following if each.kind == "change"],
    }
