"""The loop that runs a game on until a seat must decide or something must be drawn."""

from typing import assert_never

from nucleum.oracle import (
    abilities,
    choosing,
    contracts,
    effects,
    energize,
    free_actions,
    market,
    railways,
    recharge,
    resources,
    setup,
    stacks,
    steps,
    technologies,
    turns,
)
from nucleum.oracle.decisions import Decision, Draw
from nucleum.oracle.payments import free_conversions
from nucleum.oracle.solo import steps as driving
from nucleum.oracle.state import State


def next_stop(state: State) -> Decision | Draw | None:
    """Do everything that needs neither a decision nor a draw. None once the game is over."""
    while state.phase in ("setup", "play"):
        stop = _work(state)
        if isinstance(stop, Decision) and state.options.conversions == "any_time":
            stop.moves |= free_conversions(state, stop.seat)
        if stop:
            return stop
    return None


def _work(state: State) -> Decision | Draw | None:
    if state.action:
        return state.action.proceed(state)
    if state.pending:
        step = state.pending[0]
        stop = free_actions.held_open(state, step) or _work_on(state, step)
        if isinstance(stop, Decision) and stop.seat == state.turn_player:
            stop.moves |= free_actions.at_step(state, step)
        return stop
    if state.phase == "setup":
        return setup.continue_setup(state)
    if state.turn_kind is not None:
        turns.finish_turn(state)
    elif state.players[state.turn_player].baron:
        turns.open_barons_turn(state)
    else:
        return turns.open_turn(state)
    return None


def _work_on(state: State, step: steps.Step) -> Decision | Draw | None:
    match step:
        case steps.Resolve():
            effects.resolve_if_possible(state, step)
        case steps.Actions():
            return choosing.choose_action(state, step)
        case steps.Rewards():
            return choosing.choose_reward(state, step)
        case steps.StoreUranium():
            return resources.store_uranium(state, step)
        case steps.AdvanceIncome():
            return resources.split_income(state, step)
        case steps.GainTechnology() | steps.MustUnlock():
            return technologies.gain_technology(state, step)
        case steps.SecondReward():
            return contracts.second_reward(state, step)
        case steps.OfferRailway():
            return railways.offer_railway(state, step)
        case steps.Inauguration():
            railways.inaugurate(state, step)
        case steps.PlaceMarker():
            return recharge.place_marker(state, step)
        case steps.PlaceNucleum():
            return recharge.place_nucleum(state, step)
        case steps.RefillMarket():
            return market.refill_market(state, step)
        case steps.RefillOffer():
            return stacks.refill_offer(state, step)
        case steps.TurbineTriggers():
            abilities.fire_turbines(state, step)
        case steps.Follower():
            return turns.choose_follower(state, step)
        case steps.Copy():
            return choosing.choose_copy(state, step)
        case steps.EnergizeNew():
            return energize.energize_new(state, step)
        case steps.OfferPatron():
            return choosing.offer_patron(state, step)
        case steps.FreeActions():
            return free_actions.last_chance(state, step)
        case steps.DrawRailway():
            return railways.draw_railway(state, step)
        case steps.DrawBoxed():
            return stacks.draw_boxed(state, step)
        case steps.BaronJob() | steps.BaronActions():
            return driving.run_baron(state, step)
        case steps.Roll():
            return driving.roll(state, step.seat)
        case steps.DrawLogic():
            return driving.draw_logic(state, step.seat)
        case steps.PlaceNeutral():
            return setup.place_neutral(state, step)
        case steps.PlaceRubble():
            setup.place_rubble(state, step)
        case steps.PlaceMiningRubble():
            return setup.place_mining_rubble(state, step)
        case _:
            assert_never(step)
    return None
