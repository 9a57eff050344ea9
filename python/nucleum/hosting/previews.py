"""The legal actions, each with all that it causes and nothing else."""

from typing import Any

import msgspec

from nucleum.bots.messages import action_data
from nucleum.editions.index import index_of
from nucleum.engine.game import Game
from nucleum.formats.log import Change
from nucleum.formats.pieces import piece_of
from nucleum.formats.positions import Position
from nucleum.hosting import consequences, details
from nucleum.hosting.refusals import Refusal, unusable
from nucleum.hosting.trials import CONVERSIONS, Trial, actions_in, by_itself, try_out
from nucleum.rules.actions import Action
from nucleum.rules.terms import CHANCE
from nucleum.wording.actions import label, sentence
from nucleum.wording.sums import recharge_words

ENERGIZING = ("copy", "power", "power_on_board", "plant", "burn", "fee", "import", "enrich")
"""The kinds of the choices within an Energize."""
_STARTERS = ("do", "patron_do", "rail", "power", "move")


class Preview(msgspec.Struct, frozen=True):
    """docs/appendix/protocols.md describes the fields."""

    action: dict[str, Any]
    words: str
    label: str
    piece: str | None
    changes: list[Change]
    forced: list[str]
    forced_labels: list[str]
    matches: list[str]
    follows: list[str]
    wastes: list[str]
    converts: bool
    continues: bool
    energizes: bool
    unusable: list[Refusal]
    forced_piece: str | None
    price: str
    returns: list[str]
    markers: list[int]


def previews(game: Game) -> list[Preview]:
    """In the order of `legal_actions()`. There are none while a draw is due."""
    if game.current_player in (None, CHANCE):
        return []
    alone = by_itself(game)
    before = alone.position
    return [_preview(alone, before, game.describe(action)) for action in game.legal_actions()]


def preview(game: Game, action: int | str) -> Preview:
    """Of one legal action."""
    alone = by_itself(game)
    return _preview(alone, alone.position, game.check_legal(action))


def _preview(game: Game, before: Position, action: Action) -> Preview:
    seat, trial = game.current_player, try_out(game, action)
    assert seat is not None
    now = trial.game.position
    events = consequences.own_events(game, trial, now)
    steps = consequences.new_steps(before, now)
    forced = list(actions_in(game, events, "forced"))
    index, shown = (
        index_of(game.edition),
        [a for a in forced if a.kind not in ("done", *CONVERSIONS)],
    )
    matched = (step for step in steps if step.get("window") == "railway")
    under_way = (now.action or {}).get("kind") if now.turn == before.turn else None
    changes = list(consequences.changes(game, trial, events, now))
    player, recharges = before.players[seat], action.kind.startswith("recharge")
    markers = details.marker_spaces(trial.game, forced) if recharges else []
    follows = [
        *(recharge_words(len(player.played), markers, player.achievements) if markers else ()),
        *consequences.follows(game, seat, events, steps),
    ]
    wastes = consequences.wasted(game, before, action, now)
    return Preview(
        action=action_data(game, action.id),
        words=sentence(index, before, seat, action),
        label=label(index, seat, action),
        piece=piece_of(action),
        changes=changes,
        forced=[each.sentence for each in shown],
        forced_labels=[label(index, seat, each) for each in shown],
        matches=[effect for step in matched for effect in step["effects"]],
        follows=list(dict.fromkeys(follows)),
        wastes=wastes,
        converts=trial.converts,
        continues=trial.converts or _continues(before, action, trial, under_way),
        energizes=action.kind in ENERGIZING
        or (
            action.kind in _STARTERS
            and (under_way == "energize" or any(each.kind in ENERGIZING for each in forced))
        ),
        unusable=unusable(game, action) if wastes or action.kind in ("play", "lay") else [],
        forced_piece=details.forced_site(action, forced),
        price=details.price(game, before, [action, *forced], changes),
        returns=list(player.played) if recharges else [],
        markers=markers,
    )


def _continues(before: Position, action: Action, trial: Trial, under_way: str | None) -> bool:
    """Whether this leaves an action half chosen, with nothing paid or moved yet."""
    if under_way is None or any(event.kind == "draw" for event in trial.events):
        return False
    if any(event.cause not in (None, "conversion", "patron") for event in trial.events):
        return False
    return before.action["kind"] == under_way if before.action else action.kind in _STARTERS
