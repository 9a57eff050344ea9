"""Choosing among listed effects, with a Patron's help or without."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from msgspec.structs import replace as changed

from nucleum.oracle.buildings import targets
from nucleum.oracle.contracts import fulfillments
from nucleum.oracle.decisions import Decision, Moves
from nucleum.oracle.effects import effects_to_copy, is_possible, options, resolve
from nucleum.oracle.energize import Energizing, seats_to_copy
from nucleum.oracle.patrons import usable_power, use_patron
from nucleum.oracle.state import State
from nucleum.oracle.steps import Actions, Copy, OfferPatron, Rewards
from nucleum.oracle.technologies import note_if_immediate
from nucleum.rules.effects import Develop, Effect, Energize, Industrialize, TakeTile, Urbanize
from nucleum.rules.notation import effect_text
from nucleum.rules.patrons import AfterIndustrialize, DirectiveDiscount, RemoteUranium

DIRECTIVE = "Directive"


def choose_action(state: State, step: Actions) -> Decision:
    moves = {"done": state.drop_step, **_effect_moves(state, step), **fulfillments(state, step)}

    def with_patron(listed: Effect, stronger: Effect) -> None:
        use_patron(state, step.seat)
        _do(state, step, listed, stronger)

    for listed, option, stronger in _strengthened(state, step):
        moves[f"patron do {effect_text(option)}"] = partial(with_patron, listed, stronger)
    return Decision(step.seat, moves)


def choose_reward(state: State, step: Rewards) -> Decision | None:
    if moves := _effect_moves(state, step):
        return Decision(step.seat, moves)
    state.drop_step()
    return None


def choose_copy(state: State, step: Copy) -> Decision | None:
    def copy(effect: Effect) -> None:
        state.drop_step()
        resolve(state, step.seat, effect)

    if effects := effects_to_copy(state, step.seat, step.level):
        return Decision(step.seat, {f"do {effect_text(e)}": partial(copy, e) for e in effects})
    state.drop_step()
    return None


def offer_patron(state: State, step: OfferPatron) -> Decision | None:
    def use(effect: Effect) -> None:
        state.drop_step()
        use_patron(state, step.seat)
        resolve(state, step.seat, effect)

    power = usable_power(state, step.seat)
    if state.ruleset.readings.patron_price_at_the_end and not isinstance(power, AfterIndustrialize):
        state.drop_step()
        return None
    moves: Moves = {"done": state.drop_step}
    if isinstance(power, AfterIndustrialize) and is_possible(state, step.seat, power.effect):
        moves["patron"] = partial(use, power.effect)
    return Decision(step.seat, moves)


def _on_offer(step: Actions | Rewards) -> dict[Effect, Effect]:
    """Each effect that `do` can name, with the listed effect that it uses up."""
    offered: dict[Effect, Effect] = {}
    for listed in sorted(step.effects, key=effect_text):
        for option in options(listed):
            offered.setdefault(option, option if option in step.effects else listed)
    return offered


def _effect_moves(state: State, step: Actions | Rewards) -> Moves:
    return {
        f"do {effect_text(option)}": partial(_do, state, step, listed, option)
        for option, listed in _on_offer(step).items()
        if is_possible(state, step.seat, option)
    }


def _do(state: State, step: Actions | Rewards, listed: Effect, effect: Effect) -> None:
    step.effects.remove(listed)
    # A Contract can still be fulfilled after the last action.
    has_window = isinstance(step, Actions) and step.window is not None
    if not step.effects and not has_window:
        state.drop_step()
        note_if_immediate(state, step, listed)
    resolve(state, step.seat, effect)


def _strengthened(state: State, step: Actions) -> Iterator[tuple[Effect, Effect, Effect]]:
    """What the Patron can help with: the listed effect, its option, and what that becomes."""
    power = usable_power(state, step.seat)
    if isinstance(power, RemoteUranium):
        for option, listed in _on_offer(step).items():
            if isinstance(option, Energize):
                remote = changed(option, remote=option.remote + power.cubes)
                if _has_use_for_remote_cubes(state, step.seat, remote):
                    yield listed, option, remote
    elif isinstance(power, DirectiveDiscount):
        (directive,) = state.box.tiles[DIRECTIVE].effects
        for option in options(directive) if directive in step.effects else ():
            if isinstance(option, Urbanize | Industrialize | Develop | TakeTile | Energize):
                cheaper = changed(option, discount=option.discount + power.thaler)
                if is_possible(state, step.seat, cheaper):
                    yield directive, option, cheaper


def _has_use_for_remote_cubes(state: State, seat: int, effect: Energize) -> bool:
    """Whether a plant with a Nucleum can energize something, and is cut off from a cube."""
    for copied in seats_to_copy(state, seat) or (None,):
        for target in targets(state, seat, on_board=effect.on_board):
            begun = Energizing(seat, effect, copied, (target.name,))
            for plant in state.board.nucleums.intersection(begun.plants(state)):
                action = replace(begun, plant=plant)
                supply = action.supply(state)
                if any(supply.cubes[row] for row in supply.cut_off) and action.can_finish(state):
                    return True
    return False
