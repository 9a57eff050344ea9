"""A whole Energize at once: the choices made so far, with the cheapest fuel filled in."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import msgspec

from nucleum.bots.messages import action_data
from nucleum.engine.game import Game
from nucleum.errors import IllegalAction
from nucleum.formats.reasons import Reason
from nucleum.formats.results import EnergizeOption
from nucleum.hosting.electricity import Electricity, electricity
from nucleum.hosting.previews import ENERGIZING, Preview, preview
from nucleum.hosting.refusals import Refusal, refusals
from nucleum.hosting.routes import Route, routes
from nucleum.hosting.trials import actions_in, after, by_itself, try_out
from nucleum.rules import Energize
from nucleum.rules.actions import Action
from nucleum.rules.inventory import all_effects

_TARGETS = ("power", "power_on_board")


class Field(msgspec.Struct, frozen=True):
    """One choice of the Energize."""

    chosen: dict[str, Any]
    options: list[dict[str, Any]]
    """Empty if the engine makes this choice itself."""
    keep: int
    """To choose otherwise, send so many of the plan's actions and then the option."""
    refused: list[Refusal]
    """The Buildings, plants or opponents that cannot be chosen here."""


class Plan(msgspec.Struct, frozen=True):
    actions: list[int]
    """Applying these carries it out, but for any conversions that the seat is asked for."""
    fields: list[Field]
    preview: Preview
    """Of the last action, which pays for all."""
    routes: list[Route]
    options: list[EnergizeOption]
    """The cheapest way for each Building."""
    electricity: Electricity


class _Step(NamedTuple):
    game: Game
    """Before the action."""
    action: Action
    forced: list[Action]
    cost: tuple[int, int, int] | None
    """Thaler, Workers and cubes, if this completes the Energize."""


def plan(game: Game, actions: Sequence[int | str] = ()) -> Plan:
    """Completes these actions, which start an Energize or go on with the one under way."""
    at, seat = by_itself(game), game.current_player
    steps: list[_Step] = []
    for given in actions:
        if steps and steps[-1].cost:
            raise IllegalAction("the Energize is complete before the last of these actions")
        steps.append(_step(at, at.check_legal(given)))
        at = after(at, [given])
    started = at.position.action or {}
    done = bool(steps and steps[-1].cost)
    if seat is None or not (done or started.get("kind") == "energize"):
        raise IllegalAction("no Energize is under way, and these actions start none")
    used = _effect(game, [step.action for step in steps])
    options = game.energize_options(seat, electricity=used.electricity, discount=used.discount)
    steps += [] if done else _cheapest(at, options)
    fields = list(_fields(game, steps))
    chosen = [game.describe(field.chosen["id"]) for field in fields]
    return Plan(
        [step.action.id for step in steps],
        fields,
        preview(steps[-1].game, steps[-1].action.id),
        list(routes(game, seat, chosen)),
        options,
        electricity(game, seat, used.electricity, chosen),
    )


def _step(game: Game, action: Action) -> _Step:
    events = [e for e in try_out(game, action).events if e.seat == game.current_player]
    paid = next((n for n, event in enumerate(events) if event.cause == "energize"), None)
    forced = [a for a in actions_in(game, events[:paid], "forced") if a.kind in ENERGIZING]
    if paid is None:
        return _Step(game, action, forced, None)
    spent = {e.resource: -e.amount for e in events if e.cause == "energize" and (e.amount or 0) < 0}  # type: ignore[operator]
    cost = spent.get("thaler", 0), spent.get("workers", 0), spent.get("uranium", 0)
    return _Step(game, action, forced, cost)


def _effect(game: Game, taken: list[Action]) -> Energize:
    text = (game.position.action or {}).get("effect") or (taken[0].effect if taken else None)
    effect = all_effects(game.ruleset).get(text or "")
    return effect if isinstance(effect, Energize) else Energize()


def _cheapest(game: Game, options: list[EnergizeOption]) -> list[_Step]:
    found = []
    for action in _worth_trying(game, options):
        steps = [_step(game, action)]
        steps += [] if steps[0].cost else _cheapest(after(game, [action.id]), options)
        found.append(steps)
        # More coal from this area is dearer, unless it replaces some from the next.
        if action.kind == "import" and _coal(steps) == action.amount:
            break
    return min(found, key=lambda steps: (steps[-1].cost, _coal(steps)))


def _coal(steps: list[_Step]) -> int:
    taken = (action for step in steps for action in (step.action, *step.forced))
    return sum(action.amount or 0 for action in taken if action.kind == "import")


def _worth_trying(game: Game, options: list[EnergizeOption]) -> list[Action]:
    legal = [a for a in map(game.describe, game.legal_actions()) if a.kind in ENERGIZING]
    # A second Building is the player's to add.
    if plants := [action for action in legal if action.kind == "plant"]:
        return plants
    if legal[0].kind in _TARGETS:
        costs = {option.site or option.building: option.cost for option in options}
        return [min(legal, key=lambda a: costs.get(a.site or a.building or "", float("inf")))]
    # Of equal ways, the first wins: cubes then come from the earliest rows.
    return {"burn": legal[::-1], "enrich": legal[:1]}.get(legal[0].kind, legal)


def _fields(game: Game, steps: list[_Step]) -> Iterator[Field]:
    for keep, step in enumerate(steps):
        if step.action.kind in ENERGIZING:
            legal = (action_data(game, action) for action in step.game.legal_actions())
            options = [action for action in legal if action["kind"] in ENERGIZING]
            kinds = {option["kind"] for option in options}
            refused = _refused(game, step.game.reasons(), kinds)
            yield Field(action_data(game, step.action.id), options, keep, refused)
        passed = step.game.reasons(after=step.action.id) if step.forced else []
        for action in step.forced:
            others = [reason for reason in passed if reason.action != action.id]
            yield Field(
                action_data(game, action.id), [], keep, _refused(game, others, {action.kind})
            )


def _refused(game: Game, reasons: list[Reason], kinds: set[str]) -> list[Refusal]:
    kinds = (kinds | set(_TARGETS) if kinds & set(_TARGETS) else kinds) & {
        "copy",
        "plant",
        *_TARGETS,
    }
    return refusals(game, (each for each in reasons if game.describe(each.action).kind in kinds))
