"""What `Do` carries out: the table of operations in docs/spec/baron.md."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from nucleum.oracle.ending import (
    KINGS_DAYS,
    has_reached_flag,
    meet_end_condition,
    trigger_the_end_if_due,
)
from nucleum.oracle.fuel import import_coal
from nucleum.oracle.recharge import hold_kings_day_if_due
from nucleum.oracle.solo import chance, placing, queue
from nucleum.oracle.solo.facts import is_unbuilt
from nucleum.oracle.solo.scene import Scene
from nucleum.oracle.solo.survey import Survey
from nucleum.oracle.steps import RefillMarket, RefillOffer
from nucleum.rules.baron.nodes import Kind, Operation
from nucleum.rules.terms import PARK


class Stop(Exception):
    """The step is over."""


def carry_out(scene: Scene, name: Operation) -> None:
    operation = _OPERATIONS[name]
    things = [scene.looks.get(kind) for kind in operation.needs]
    if None in things or (scene.in_setup and not operation.in_setup):
        return
    done = operation.run(scene, *things)
    if done and operation.is_action and scene.state.turn_player == scene.seat:
        scene.solo.acted = True
    scene.survey = Survey(scene.state, scene.seat)


def _stop(_: Scene) -> None:
    raise Stop


def _use_die(scene: Scene) -> None:
    scene.solo.die = None


def _discard_logic_card(scene: Scene) -> None:
    scene.solo.logic_card = None


def _refill_market(scene: Scene) -> None:
    if not scene.is_crowded:
        scene.state.push(RefillMarket(scene.seat))


def _take_contract(scene: Scene, contract: str) -> bool:
    offer = scene.board.offer
    if contract not in offer or scene.is_crowded:
        return False
    offer[offer.index(contract)] = None
    scene.player.fulfilled.add(contract)
    scene.state.push(RefillOffer(scene.seat, scene.box.contracts[contract].deck))
    return True


def _discard_contracts(scene: Scene) -> None:
    scene.board.removed_contracts |= scene.player.fulfilled
    scene.player.fulfilled = set()


def _place_marker(scene: Scene, space: str) -> None:
    state, player = scene.state, scene.player
    if player.recharges >= KINGS_DAYS or any(marker > int(space) for marker in player.markers):
        return
    player.markers.append(int(space))
    hold_kings_day_if_due(state, scene.seat)
    trigger_the_end_if_due(state)


def _lower_flag(scene: Scene) -> None:
    state = scene.state
    scene.solo.flag_lowered = min(scene.solo.flag_lowered + 1, state.ruleset.setup.flag - 1)
    if any(has_reached_flag(state, seat) for seat in state.clockwise(scene.seat)):
        meet_end_condition(state, scene.seat, "vp")


def _reveal_park(scene: Scene, building: str) -> None:
    if is_unbuilt(scene, building) and PARK in scene.box.buildings[building].icons:
        scene.baron.park = building


def _reveal_setup_card(scene: Scene, card: str) -> None:
    if scene.in_setup:
        scene.board.setup_cards.add(card)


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
