"""What `Do` carries out: the table of operations in docs/appendix/baron.md."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from nucleum.oracle.ending import (
    has_reached_flag,
    meet_end_condition,
    trigger_the_end_if_due,
)
from nucleum.oracle.fuel import import_coal
from nucleum.oracle.recharge import hold_kings_day_if_due
from nucleum.oracle.solo import chance, placing, queue
from nucleum.oracle.solo.context import Context
from nucleum.oracle.solo.facts import is_unbuilt
from nucleum.oracle.solo.map_cache import MapCache
from nucleum.oracle.steps import RefillMarket, RefillOffer
from nucleum.rules.baron.nodes import Kind, Operation
from nucleum.rules.fixed import KINGS_DAYS
from nucleum.rules.terms import PARK


class Stop(Exception):
    """The step is over."""


def carry_out(context: Context, name: Operation) -> None:
    operation = _OPERATIONS[name]
    things = [context.looks.get(kind) for kind in operation.needs]
    if None in things or (context.in_setup and not operation.in_setup):
        return
    done = operation.run(context, *things)
    if done and operation.is_action and context.state.turn_player == context.seat:
        context.solo.acted = True
    context.cache = MapCache(context.state, context.seat)


def _stop(_: Context) -> None:
    raise Stop


def _use_die(context: Context) -> None:
    context.solo.die = None


def _discard_logic_card(context: Context) -> None:
    context.solo.logic_card = None


def _refill_market(context: Context) -> None:
    if not context.is_crowded:
        context.state.push(RefillMarket(context.seat))


def _take_contract(context: Context, contract: str) -> bool:
    offer = context.board.offer
    if contract not in offer or context.is_crowded:
        return False
    offer[offer.index(contract)] = None
    context.player.fulfilled.add(contract)
    context.state.push(RefillOffer(context.seat, context.box.contracts[contract].deck))
    return True


def _discard_contracts(context: Context) -> None:
    context.board.removed_contracts |= context.player.fulfilled
    context.player.fulfilled = set()


def _place_marker(context: Context, space: str) -> None:
    state, player = context.state, context.player
    if player.recharges >= KINGS_DAYS or any(marker > int(space) for marker in player.markers):
        return
    player.markers.append(int(space))
    hold_kings_day_if_due(state, context.seat)
    trigger_the_end_if_due(state)


def _lower_flag(context: Context) -> None:
    state = context.state
    context.solo.flag_lowered = min(context.solo.flag_lowered + 1, state.ruleset.setup.flag - 1)
    if any(has_reached_flag(state, seat) for seat in state.clockwise(context.seat)):
        meet_end_condition(state, context.seat, "vp")


def _reveal_park(context: Context, building: str) -> None:
    if is_unbuilt(context, building) and PARK in context.box.buildings[building].icons:
        context.baron.park = building


def _reveal_setup_card(context: Context, card: str) -> None:
    if context.in_setup:
        context.board.setup_cards.add(card)


class _Operation(NamedTuple):
    run: Callable[..., object]
    """Takes the scene and the things. That of an action gives whether it was carried out."""
    needs: tuple[Kind, ...] = ()
    in_setup: bool = True
    is_action: bool = False


_action = partial(_Operation, is_action=True)
_in_play = partial(_Operation, in_setup=False)
_action_in_play = partial(_Operation, in_setup=False, is_action=True)

_OPERATIONS: dict[Operation, _Operation] = {
    "stop": _Operation(_stop),
    "count_as_action": _action_in_play(lambda _: True),
    "roll": _in_play(chance.roll),
    "draw_logic_card": _in_play(chance.draw_logic_card),
    "use_die": _in_play(_use_die),
    "discard_logic_card": _in_play(_discard_logic_card),
    "unbox_tile": _Operation(queue.unbox_tile, ("tile",)),
    "take_tile": _action_in_play(partial(queue.take_tile, keep=True), ("tile",)),
    "box_tile": _action_in_play(partial(queue.take_tile, keep=False), ("tile",)),
    "refill_market": _in_play(_refill_market),
    "put_back": _Operation(queue.put_back, ("tile",)),
    "put_stopblock_last": _Operation(lambda s: queue.put_back(s, s.stopblock)),
    "shuffle": _Operation(queue.shuffle, ("tile",)),
    "take_contract": _action_in_play(_take_contract, ("contract",)),
    "discard_contracts": _in_play(_discard_contracts),
    "build": _action(placing.build, ("building", "site")),
    "industrialize": _action(partial(placing.industrialize, special=False), ("industry",)),
    "industrialize_special": _action(partial(placing.industrialize, special=True), ("industry",)),
    "lay": _action_in_play(placing.lay, ("tile", "rail")),
    "place_boat": _action(placing.place_boat, ("lane",)),
    "flip": _action_in_play(placing.flip, ("site",)),
    "import_coal": _in_play(lambda s, area: import_coal(s.board.coal[area], 1), ("area",)),
    "place_marker": _in_play(_place_marker, ("space",)),
    "lower_flag": _in_play(_lower_flag),
    "specialize": _Operation(
        lambda s, card: s.baron.specializations.add(card), ("specialization",)
    ),
    "reveal_park": _Operation(_reveal_park, ("building",)),
    "reveal_setup_card": _Operation(_reveal_setup_card, ("setup_card",)),
}
