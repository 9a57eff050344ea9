"""Effects: when each is possible, what resolving it does, and choosing among several."""

from collections import abc
from dataclasses import dataclass
from functools import partial
from typing import Self, TypeAlias, assert_never

from nucleum.oracle.contracts import TakingContract, fulfillments
from nucleum.oracle.decisions import Decision, Moves
from nucleum.oracle.energize import Energizing
from nucleum.oracle.industrialize import Industrializing
from nucleum.oracle.market import Buying, seen_tiles
from nucleum.oracle.payments import Cost
from nucleum.oracle.resources import gain
from nucleum.oracle.state import State
from nucleum.oracle.steps import Actions, GainTechnology, Resolve, Rewards
from nucleum.oracle.technologies import note_if_immediate
from nucleum.oracle.underway import UnderWay
from nucleum.oracle.urbanize import Urbanizing
from nucleum.rules.effects import (
    Choice,
    Develop,
    Effect,
    Energize,
    Gain,
    GainTiles,
    Industrialize,
    May,
    Pay,
    Sequence,
    TakeContract,
    TakeTile,
    Unlock,
    Urbanize,
)
from nucleum.rules.notation import effect_text

_ActionEffect: TypeAlias = (
    Urbanize | Industrialize | Develop | TakeTile | TakeContract | Energize | Pay
)


@dataclass(frozen=True)
class Paying(UnderWay):
    """Thaler for an effect. It is an action because the payment may need conversions."""

    kind = "pay"
    effect: Pay

    def is_chosen(self, state: State) -> bool:
        return True

    def choices(self, state: State) -> abc.Iterator[tuple[str, Self]]:
        return iter(())

    def cost(self, state: State) -> Cost:
        return Cost(thaler=self.effect.thaler)

    def carry_out(self, state: State) -> None:
        state.push(Resolve(self.seat, self.effect.effect))


def _action_for(seat: int, effect: _ActionEffect) -> UnderWay:
    match effect:
        case Urbanize():
            return Urbanizing(seat, effect)
        case Industrialize():
            return Industrializing(seat, effect)
        case Develop() | TakeTile():
            return Buying(seat, effect)
        case TakeContract():
            return TakingContract(seat, effect)
        case Energize():
            return Energizing(seat, effect)
        case Pay():
            return Paying(seat, effect)
    assert_never(effect)


def is_possible(state: State, seat: int, effect: Effect) -> bool:
    match effect:
        case Gain() | Unlock() | GainTiles():
            return True
        case Choice():
            return any(is_possible(state, seat, option) for option in effect.options)
        case Sequence():
            return is_possible(state, seat, effect.parts[0])
        case May():
            return is_possible(state, seat, effect.effect)
        case Pay() if not is_possible(state, seat, effect.effect):
            return False
    return _action_for(seat, effect).can_finish(state)


def resolve(state: State, seat: int, effect: Effect) -> None:
    match effect:
        case Gain():
            gain(state, seat, effect)
        case Unlock():
            state.push(GainTechnology(seat, effect.level))
        case GainTiles():
            state.players[seat].pool |= set(effect.tiles) - seen_tiles(state)
        case Choice():
            state.push(Rewards(seat, [effect]))
        case Sequence():
            state.push(*(Resolve(seat, part) for part in effect.parts))
        case May():
            state.push(Actions(seat, [effect.effect]))
        case _:
            state.action = _action_for(seat, effect)


def resolve_if_possible(state: State, step: Resolve) -> None:
    state.drop_step()
    if is_possible(state, step.seat, step.effect):
        resolve(state, step.seat, step.effect)


def choose_action(state: State, step: Actions) -> Decision:
    moves = {"done": state.drop_step, **_effect_moves(state, step), **fulfillments(state, step)}
    return Decision(step.seat, moves)


def choose_reward(state: State, step: Rewards) -> Decision | None:
    if moves := _effect_moves(state, step):
        return Decision(step.seat, moves)
    state.drop_step()
    return None


def _options(effect: Effect) -> abc.Sequence[Effect]:
    return effect.options if isinstance(effect, Choice) else (effect,)


def _effect_moves(state: State, step: Actions | Rewards) -> Moves:
    return {
        f"do {effect_text(option)}": partial(_do, state, step, option)
        for listed in step.effects
        for option in _options(listed)
        if is_possible(state, step.seat, option)
    }


def _do(state: State, step: Actions | Rewards, effect: Effect) -> None:
    if effect in step.effects:
        used = effect
    else:
        used = min((e for e in step.effects if effect in _options(e)), key=effect_text)
    step.effects.remove(used)
    # A Contract can still be fulfilled after the last action.
    has_window = isinstance(step, Actions) and step.window is not None
    if not step.effects and not has_window:
        state.drop_step()
        note_if_immediate(state, step, used)
    resolve(state, step.seat, effect)
