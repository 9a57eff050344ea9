"""Effects: when each is possible, and what resolving it does."""

from collections import abc
from dataclasses import dataclass
from typing import Self, assert_never

from nucleum.oracle.abilities import steps_after_energize, triggers
from nucleum.oracle.boats import PlacingBoat
from nucleum.oracle.buildings import pay_rewards
from nucleum.oracle.contracts import TakingContract
from nucleum.oracle.counts import count
from nucleum.oracle.energize import Energizing
from nucleum.oracle.holdings import change
from nucleum.oracle.industrialize import Industrializing
from nucleum.oracle.market import Buying, seen_tiles
from nucleum.oracle.payments import Cost, with_copied_resources
from nucleum.oracle.railways import can_place_from_deck
from nucleum.oracle.resources import gain, gain_repeatedly
from nucleum.oracle.stacks import has_boxed_gold
from nucleum.oracle.state import State
from nucleum.oracle.steps import (
    Actions,
    Copy,
    DrawBoxed,
    DrawRailway,
    OfferRailway,
    Resolve,
    Rewards,
)
from nucleum.oracle.technologies import locked, reward_technology
from nucleum.oracle.underway import UnderWay
from nucleum.oracle.urbanize import Urbanizing
from nucleum.rules.effects import (
    ActionEffect,
    Choice,
    CopyTechnology,
    CountAsBuilding,
    Develop,
    Effect,
    Energize,
    ForEach,
    FulfillBoxedContract,
    Gain,
    GainTiles,
    Industrialize,
    May,
    Pay,
    PlaceBoat,
    PlaceRailway,
    Sequence,
    TakeContract,
    TakeTile,
    Unlock,
    Urbanize,
    inner_effects,
)
from nucleum.rules.terms import ENERGIZED


@dataclass(frozen=True)
class Paying(UnderWay):
    """Thaler for an effect. It is an action because the payment may need conversions."""

    kind, cause = "pay", "price"
    effect: Pay

    def is_chosen(self, state: State) -> bool:
        return True

    def choices(self, state: State) -> abc.Iterator[tuple[str, Self]]:
        return iter(())

    def cost(self, state: State) -> Cost:
        return Cost(thaler=self.effect.thaler)

    def carry_out(self, state: State) -> None:
        state.push(Resolve(self.seat, self.effect.effect))


def _action_for(seat: int, effect: ActionEffect | Pay) -> UnderWay:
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
        case PlaceBoat():
            return PlacingBoat(seat, effect)
        case Pay():
            return Paying(seat, effect)
    assert_never(effect)


def is_possible(state: State, seat: int, effect: Effect) -> bool:
    match effect:
        case Gain() | ForEach() | GainTiles() | CountAsBuilding():
            return True
        case Unlock():
            return not effect.required or bool(locked(state, seat, effect.level))
        case CopyTechnology():
            return bool(effects_to_copy(state, seat, effect.level))
        case FulfillBoxedContract():
            return has_boxed_gold(state)
        case PlaceRailway():
            if not effect.from_deck:
                return True
            trial = with_copied_resources(state, seat)
            change(trial, seat, "effect", workers=1)
            return state.reserve(seat) > 0 and can_place_from_deck(trial, seat)
        case Choice():
            return any(is_possible(state, seat, option) for option in effect.options)
        case Sequence():
            deciding = effect.parts if state.ruleset.readings.skippable_parts else effect.parts[:1]
            return any(is_possible(state, seat, part) for part in deciding)
        case May():
            return is_possible(state, seat, effect.effect)
        case Pay() if not is_possible(state, seat, effect.effect):
            return False
    return _action_for(seat, effect).can_finish(state)


def resolve(state: State, seat: int, effect: Effect) -> None:
    match effect:
        case Gain():
            gain(state, seat, effect)
        case ForEach():
            gain_repeatedly(state, seat, effect.gain, count(state, seat, effect.count))
        case Unlock():
            reward_technology(state, seat, effect)
        case CopyTechnology():
            state.push(Copy(seat, effect.level))
        case FulfillBoxedContract():
            state.push(DrawBoxed(seat))
        case CountAsBuilding():
            state.push(*steps_after_energize(state, seat))
            pay_rewards(state, seat, triggers(state, seat, ENERGIZED))
        case PlaceRailway():
            if effect.from_deck:
                change(state, seat, "effect", workers=1)
            state.push(DrawRailway(seat) if effect.from_deck else OfferRailway(seat))
        case GainTiles():
            state.players[seat].pool |= set(effect.tiles) - seen_tiles(state)
        case Choice():
            state.push(Rewards(seat, [effect]))
        case Sequence() if state.ruleset.readings.skippable_parts:
            _resolve_skippable(state, seat, effect.parts)
        case Sequence():
            state.push(*(Resolve(seat, part) for part in effect.parts))
        case May():
            state.push(Actions(seat, [effect.effect]))
        case _:
            state.action = _action_for(seat, effect)


def _resolve_skippable(state: State, seat: int, parts: abc.Sequence[Effect]) -> None:
    first = parts[0]
    # Skipping the first of two equal actions is the same as skipping the second.
    starts_at_once = isinstance(first, ActionEffect) and first in parts[1:2]
    state.push(
        *(
            Actions(seat, [part]) if isinstance(part, ActionEffect) else Resolve(seat, part)
            for part in (parts[1:] if starts_at_once else parts)
        )
    )
    if starts_at_once and is_possible(state, seat, first):
        resolve(state, seat, first)


def resolve_if_possible(state: State, step: Resolve) -> None:
    state.drop_step()
    if is_possible(state, step.seat, step.effect):
        resolve(state, step.seat, step.effect)


def options(effect: Effect) -> abc.Sequence[Effect]:
    """What is offered for an effect: a choice's options, or else the effect itself."""
    return effect.options if isinstance(effect, Choice) else (effect,)


def effects_to_copy(state: State, seat: int, level: int) -> list[Effect]:
    """What the seat can do of its opponents' unlocked immediate Technologies."""
    unlocked = [
        state.box.technologies[name]
        for rival in state.clockwise(seat)[1:]
        for name in state.players[rival].technologies
    ]
    return [
        option
        for technology in unlocked
        if technology.level <= level
        and isinstance(technology.effect, Effect)
        and _can_be_copied(technology.effect)
        for option in options(technology.effect)
        if is_possible(state, seat, option)
    ]


def _can_be_copied(effect: Effect) -> bool:
    """Any effect can be copied but one that copies, or that gives an Experiment's own tiles."""
    if isinstance(effect, GainTiles | CopyTechnology):
        return False
    if isinstance(effect, Gain):
        return not effect.potential
    return all(map(_can_be_copied, inner_effects(effect)))
