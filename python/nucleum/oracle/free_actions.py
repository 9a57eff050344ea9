"""What a seat may do between the parts of its own turn: Patron, Presence marker, Technology."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Self

from nucleum.oracle import steps
from nucleum.oracle.abilities import modifiers, note_modifiers
from nucleum.oracle.decisions import Decision, Moves, one_move_each
from nucleum.oracle.effects import effects_to_copy, is_possible, resolve, resolve_if_possible
from nucleum.oracle.patrons import usable_power, use_patron
from nucleum.oracle.payments import Cost, can_afford, conversions, with_copied_resources
from nucleum.oracle.state import State
from nucleum.oracle.technologies import purchases
from nucleum.oracle.underway import UnderWay
from nucleum.rules.effects import ActionEffect, Effect, PlaceRailway
from nucleum.rules.fixed import MOVE_COST
from nucleum.rules.notation import effect_text

MAX_MOVES = 50_000
"""In one game, so that a turn ends even if they cost nothing."""


@dataclass(frozen=True)
class Moving(UnderWay):
    """Moving the Presence marker. It is an action because the payment may need conversions."""

    kind = cause = "move"
    city: str

    def is_chosen(self, state: State) -> bool:
        return True

    def choices(self, state: State) -> Iterator[tuple[str, Self]]:
        return iter(())

    def cost(self, state: State) -> Cost:
        return _move_cost(state, self.seat)

    def carry_out(self, state: State) -> None:
        note_modifiers(state, self.seat, "espionage", "move_discount")
        state.players[self.seat].presence = self.city
        state.presence_moves += 1


def at_a_break(state: State) -> Moves:
    seat = state.turn_player
    return {**_patron(state, seat), **_presence_moves(state, seat), **purchases(state, seat)}


def at_step(state: State, step: steps.Step) -> Moves:
    """The free actions while the seat whose turn it is decides about this step."""
    seat, any_step = state.turn_player, state.ruleset.readings.free_actions_at_any_step
    match step:
        case steps.GainTechnology() | steps.MustUnlock():
            return {**_patron(state, seat), **_presence_moves(state, seat)} if any_step else {}
        case _ if any_step:
            return at_a_break(state)
        case steps.Follower() | steps.PlaceMarker() | steps.FreeActions():
            return at_a_break(state)
        case steps.Actions() if step.window:
            return at_a_break(state)
        case steps.Actions():
            return {**_presence_moves(state, seat), **purchases(state, seat)}
    return purchases(state, seat)


def held_open(state: State, step: steps.Step) -> Decision | None:
    """The decision at a step that would pass without one, if a free action may come first."""
    if not state.ruleset.readings.free_actions_at_any_step:
        return None
    if not isinstance(step, steps.Resolve | steps.Rewards | steps.Copy):
        return None
    if step.seat != state.turn_player or state.players[step.seat].baron:
        return None
    moves = _ways_to_pass(state, step)
    return Decision(step.seat, moves) if moves and at_a_break(state) else None


def _ways_to_pass(state: State, step: steps.Resolve | steps.Rewards | steps.Copy) -> Moves:
    """`done` for a step that can do nothing, and `do` for one that would start an action."""
    if isinstance(step, steps.Copy):
        has_use = bool(effects_to_copy(state, step.seat, step.level))
    elif isinstance(step, steps.Rewards):
        has_use = any(is_possible(state, step.seat, effect) for effect in step.effects)
    else:
        has_use = is_possible(state, step.seat, step.effect)
        if has_use and isinstance(step.effect, ActionEffect):
            return {f"do {effect_text(step.effect)}": partial(resolve_if_possible, state, step)}
    return {} if has_use else {"done": state.drop_step}


def last_chance(state: State, step: steps.FreeActions) -> Decision:
    """The turn's last decision. It offers only `done`, and the loop adds the free actions."""
    return Decision(step.seat, {"done": state.drop_step})


def _patron(state: State, seat: int) -> Moves:
    def use(effect: Effect) -> None:
        use_patron(state, seat)
        resolve(state, seat, effect)

    power = usable_power(state, seat)
    if isinstance(power, Effect) and is_possible(state, seat, power):
        return {"patron": partial(use, power)}
    # This Patron takes a Worker from the reserve, so one may have to go back there first.
    if power == PlaceRailway(from_deck=True) and state.players[seat].workers:
        trial = with_copied_resources(state, seat)
        conversions(trial, seat)["convert worker"]()
        if not state.reserve(seat) and is_possible(trial, seat, PlaceRailway(from_deck=True)):
            return {"convert worker": conversions(state, seat)["convert worker"]}
    return {}


def _move_cost(state: State, seat: int) -> Cost:
    return Cost(thaler=max(0, MOVE_COST - modifiers(state, seat).move_discount))


def _presence_moves(state: State, seat: int) -> Moves:
    def start(city: str) -> None:
        state.action = Moving(seat, city)

    may_move = modifiers(state, seat).espionage and state.presence_moves < MAX_MOVES
    if not may_move or not can_afford(state, seat, _move_cost(state, seat)):
        return {}
    elsewhere = [city for city in state.box.cities if city != state.players[seat].presence]
    return one_move_each("move", elsewhere, start)
