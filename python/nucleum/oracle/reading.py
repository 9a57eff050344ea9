"""From the position format to the state. The position is trusted to be consistent."""

from collections.abc import Iterable
from typing import Any

import msgspec

from nucleum.editions.options import Options
from nucleum.formats import positions
from nucleum.oracle.boats import PlacingBoat
from nucleum.oracle.box import Box
from nucleum.oracle.contracts import TakingContract
from nucleum.oracle.effects import Paying
from nucleum.oracle.energize import Energizing
from nucleum.oracle.free_actions import Moving
from nucleum.oracle.industrialize import Industrializing
from nucleum.oracle.market import Buying
from nucleum.oracle.railways import PlacingRailway
from nucleum.oracle.state import Baron, Board, Built, Mine, Player, Railway, Solo, State, Wagons
from nucleum.oracle.steps import STEP_NAMES
from nucleum.oracle.underway import UnderWay
from nucleum.oracle.urbanize import Urbanizing

_ACTION_TYPES: list[type[UnderWay]] = [
    Paying,
    Urbanizing,
    Industrializing,
    Buying,
    TakingContract,
    Energizing,
    PlacingRailway,
    PlacingBoat,
    Moving,
]
_ACTIONS = {action.kind: action for action in _ACTION_TYPES}
_STEPS = {name: step for step, name in STEP_NAMES.items()}


def read_position(box: Box, options: Options, position: positions.Position) -> State:
    action = position.action
    return State(
        box=box,
        options=options,
        players=[_player(box, seat, player) for seat, player in enumerate(position.players)],
        board=_board(box, position.board),
        phase=position.phase,
        turn=position.turn,
        turn_player=position.turn_player,
        turn_kind=position.turn_kind,
        contract_fulfilled=position.contract_fulfilled,
        unlocked=position.unlocked,
        end_conditions=set(position.end_conditions),
        turns_left=position.turns_left,
        action=_ACTIONS[action["kind"]](**_fields(box, action)) if action else None,
        pending=[_STEPS[step["step"]](**_fields(box, step)) for step in position.pending],
        solo=_solo(position.solo) if position.solo else None,
    )


def _solo(solo: positions.SoloPosition) -> Solo:
    fields = msgspec.structs.asdict(solo)
    fields["logic_drawn"] = list(solo.logic_drawn)
    return Solo(**fields)


def _baron(baron: positions.BaronPosition) -> Baron:
    return Baron(list(baron.queue), set(baron.specializations), baron.park)


def _fields(box: Box, step_or_action: dict[str, Any]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in step_or_action.items():
        if name == "effect":
            fields[name] = box.effects[value]
        elif name == "effects":
            fields[name] = [box.effects[text] for text in value]
        elif name not in ("kind", "step"):
            fields[name] = tuple(value) if isinstance(value, list) else value
    return fields


def _buildings(box: Box, placed: Iterable[positions.PlacedBuilding]) -> list[Built]:
    return [Built(box.buildings[b.building], box.urban_sites[b.site], b.energized) for b in placed]


def _player(box: Box, seat: int, player: positions.PlayerPosition) -> Player:
    return Player(
        experiment=box.experiments[player.experiment] if player.experiment else None,
        thaler=player.thaler,
        workers=player.workers,
        achievements=player.achievements,
        vp=player.vp,
        income=msgspec.structs.asdict(player.income),
        pool=set(player.pool),
        played=set(player.played),
        technologies=set(player.technologies),
        contracts=[list(held) for held in player.contracts],
        fulfilled=set(player.fulfilled),
        markers=list(player.markers),
        buildings=_buildings(box, player.buildings),
        mines={m.row: Mine(box.industry_sites[m.site], m.uranium) for m in player.mines},
        turbines={t.row: box.industry_sites[t.site] for t in player.turbines},
        railways={r.space: Railway(seat, r.tile, r.reversed) for r in player.railways},
        followers=player.followers,
        boats=set(player.boats),
        coal_mines={
            c.slot or list(box.industry_sites).index(c.site): box.industry_sites[c.site]
            for c in player.coal_mines
        },
        technology_points=player.technology_points,
        special_vp=player.special_vp,
        potential=player.potential,
        presence=player.presence,
        energized_on_board=set(player.energized_on_board),
        patron_used=player.patron_used,
        bid=player.bid,
        baron=_baron(player.baron) if player.baron else None,
    )


def _board(box: Box, board: positions.BoardPosition) -> Board:
    wagons = {area.name: board.coal[area.name] for area in box.ruleset.map.coal_areas}
    return Board(
        market=list(board.market),
        offer=list(board.offer),
        purple=list(board.purple),
        milestones=list(board.milestones),
        segment_nucleums=list(board.segment_nucleums),
        nucleums=set(board.nucleums),
        coal={area: Wagons(w.at_1, w.at_2) for area, w in wagons.items()},
        neutral=_buildings(box, board.neutral),
        urban_rubble=set(board.urban_rubble),
        industry_rubble=set(board.industry_rubble),
        setup_cards=set(board.setup_cards),
        removed_tiles=set(board.removed_tiles),
        removed_contracts=set(board.removed_contracts),
        neutral_boats=list(board.neutral_boats),
        unboxed_gold=board.unboxed_gold,
        experiments=set(board.experiments),
        passed=list(board.passed),
    )
