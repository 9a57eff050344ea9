"""From the state to the position format."""

from collections.abc import Container, Iterable
from typing import Any, get_args

from nucleum.formats import positions
from nucleum.oracle.box import Box
from nucleum.oracle.state import Baron, Board, Built, EndCondition, Player, Solo, State
from nucleum.oracle.steps import STEP_NAMES
from nucleum.rules.notation import effect_text
from nucleum.rules.solo import LOGIC_FACES, SPECIALIZATIONS


def write_position(state: State) -> positions.Position:
    action = state.action
    return positions.Position(
        phase=state.phase,
        turn=state.turn,
        turn_player=state.turn_player,
        turn_kind=state.turn_kind,
        contract_fulfilled=state.contract_fulfilled,
        end_conditions=tuple(c for c in get_args(EndCondition) if c in state.end_conditions),
        turns_left=state.turns_left,
        players=tuple(_player(state.box, player) for player in state.players),
        board=_board(state.box, state.board),
        action={"kind": action.kind, **_fields(action)} if action else None,
        pending=tuple({"step": STEP_NAMES[type(step)], **_fields(step)} for step in state.pending),
        unlocked=state.unlocked,
        solo=_solo(state.solo) if state.solo else None,
    )


def _solo(solo: Solo) -> positions.SoloPosition:
    faces = [face.name for face in LOGIC_FACES]
    fields = dict(vars(solo))
    fields["logic_drawn"] = tuple(sorted(solo.logic_drawn, key=faces.index))
    return positions.SoloPosition(**fields)


def _baron(baron: Baron) -> positions.BaronPosition:
    cards = _ordered(baron.specializations, SPECIALIZATIONS)
    return positions.BaronPosition(tuple(baron.queue), cards, baron.park)


def _fields(step_or_action: object) -> dict[str, Any]:
    fields = dict(vars(step_or_action))
    if "effect" in fields:
        fields["effect"] = effect_text(fields["effect"])
    if "effects" in fields:
        fields["effects"] = sorted(map(effect_text, fields["effects"]))
    return fields


def _ordered(names: Container[str], order: Iterable[str]) -> tuple[str, ...]:
    return tuple(name for name in order if name in names)


def _buildings(box: Box, buildings: list[Built]) -> tuple[positions.PlacedBuilding, ...]:
    on = {built.site.name: built for built in buildings}
    return tuple(
        positions.PlacedBuilding(on[site].building.name, site, on[site].energized)
        for site in _ordered(on, box.urban_sites)
    )


def _player(box: Box, player: Player) -> positions.PlayerPosition:
    railways = player.railways
    return positions.PlayerPosition(
        experiment=player.experiment.name if player.experiment else None,
        thaler=player.thaler,
        workers=player.workers,
        achievements=player.achievements,
        vp=player.vp,
        income=positions.IncomeSteps(**player.income),
        pool=_ordered(player.pool, box.tiles),
        played=_ordered(player.played, box.tiles),
        technologies=_ordered(player.technologies, box.technologies),
        contracts=tuple(map(tuple, player.contracts)),
        fulfilled=_ordered(player.fulfilled, box.contracts),
        markers=tuple(sorted(player.markers)),
        buildings=_buildings(box, player.buildings),
        mines=tuple(
            positions.PlacedMine(row, mine.site.name, mine.uranium)
            for row, mine in sorted(player.mines.items())
        ),
        turbines=tuple(
            positions.PlacedTurbine(row, site.name) for row, site in sorted(player.turbines.items())
        ),
        railways=tuple(
            positions.PlacedRailway(space, railways[space].tile, railways[space].reversed)
            for space in _ordered(railways, box.rail_spaces)
        ),
        followers=player.followers,
        boats=_ordered(player.boats, box.lanes),
        coal_mines=tuple(
            positions.PlacedCoalMine(None if player.baron else slot, site.name)
            for slot, site in sorted(player.coal_mines.items())
        ),
        technology_points=player.technology_points,
        special_vp=player.special_vp,
        potential=player.potential,
        presence=player.presence,
        energized_on_board=_ordered(player.energized_on_board, box.buildings),
        patron_used=player.patron_used,
        bid=player.bid,
        baron=_baron(player.baron) if player.baron else None,
    )


def _board(box: Box, board: Board) -> positions.BoardPosition:
    return positions.BoardPosition(
        market=tuple(board.market),
        offer=tuple(board.offer),
        purple=tuple(board.purple),
        milestones=tuple(board.milestones),
        segment_nucleums=tuple(board.segment_nucleums),
        nucleums=_ordered(board.nucleums, box.plants),
        coal={area: positions.Wagons(w.at_1, w.at_2) for area, w in board.coal.items()},
        neutral=_buildings(box, board.neutral),
        urban_rubble=_ordered(board.urban_rubble, box.urban_sites),
        industry_rubble=_ordered(board.industry_rubble, box.industry_sites),
        setup_cards=_ordered(board.setup_cards, box.setup_cards),
        removed_tiles=_ordered(board.removed_tiles, box.tiles),
        removed_contracts=_ordered(board.removed_contracts, box.contracts),
        neutral_boats=tuple(sorted(board.neutral_boats, key=list(box.lanes).index)),
        unboxed_gold=board.unboxed_gold,
        experiments=_ordered(board.experiments, box.experiments),
        passed=tuple(board.passed),
    )
