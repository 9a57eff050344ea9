"""A Recharge: income, the Milestone marker and its rewards, and King's Day."""

from nucleum.oracle.abilities import modifiers, note_modifiers
from nucleum.oracle.decisions import Decision, one_move_each
from nucleum.oracle.ending import check_flag, meet_end_condition
from nucleum.oracle.holdings import change
from nucleum.oracle.resources import gain
from nucleum.oracle.state import State
from nucleum.oracle.steps import PlaceMarker, PlaceNucleum, Resolve, Step
from nucleum.rules.effects import Gain
from nucleum.rules.fixed import (
    INCOME_SPACES_PER_SLOT,
    KINGS_DAY_PRIZES,
    KINGS_DAYS,
    MAX_POTENTIAL_SPENT,
)


def _filled_slots(state: State, seat: int) -> int:
    filled = state.players[seat].slots_in_use + modifiers(state, seat).constant_potential
    return min(filled, state.ruleset.player_board.tile_slots)


def potential_to_spend(state: State, seat: int) -> range:
    """The numbers of Temporary Potential tiles that the seat has, and has empty slots for."""
    empty = state.ruleset.player_board.tile_slots - _filled_slots(state, seat)
    return range(1, min(state.players[seat].potential, empty, MAX_POTENTIAL_SPENT) + 1)


def gain_income(state: State, seat: int, potential: int) -> None:
    """Each track pays its best value that the marker has reached and that lies under a tile."""
    player, tracks = state.players[seat], state.ruleset.player_board.income
    note_modifiers(state, seat, "constant_potential")
    player.potential -= potential
    state.tell_track(seat, "potential", -potential)
    covered = INCOME_SPACES_PER_SLOT * (_filled_slots(state, seat) + potential)

    def best(values: tuple[int, ...], track: str) -> int:
        reached = player.income[track] + 1
        paying = values[: min(reached, covered)]
        return paying[-1] if paying else 0

    vp = (
        best(tracks.thaler_track_vp, "thaler")
        + best(tracks.worker_track_vp, "workers")
        + best(tracks.vp, "vp")
    )
    thaler, workers = best(tracks.thaler, "thaler"), best(tracks.workers, "workers")
    gain(state, seat, Gain(thaler=thaler, workers=workers, vp=vp), "income")


def open_milestone_spaces(state: State, seat: int) -> list[int]:
    """The spaces above 0 that the seat's tokens reach, in tiers without a marker of theirs."""
    player = state.players[seat]
    tiers = [tier for tier in state.ruleset.side_board.tiers if not set(tier) & set(player.markers)]
    return [space for tier in tiers for space in tier if space <= player.achievements]


def _next_tier_space(state: State, seat: int) -> list[int]:
    """The lowest space of the first tier that the tokens do not reach, if the seat may take it."""
    player = state.players[seat]
    if not player.achievements or not modifiers(state, seat).next_tier:
        return []
    beyond = [tier for tier in state.ruleset.side_board.tiers if tier[0] > player.achievements]
    return [tier[0] for tier in beyond[:1] if not set(tier) & set(player.markers)]


def segment_of(state: State, space: int) -> int:
    segments = state.ruleset.side_board.segments
    return next(i for i, segment in enumerate(segments) if segment.first <= space <= segment.last)


def place_marker(state: State, step: PlaceMarker) -> Decision:
    seat, side = step.seat, state.ruleset.side_board

    def place(space: int) -> None:
        state.drop_step()
        state.players[seat].markers.append(space)
        if space > state.players[seat].achievements:
            note_modifiers(state, seat, "next_tier")
        if space == 0:
            state.push(Resolve(seat, side.bailout))
            return
        segment = segment_of(state, space)
        steps: list[Step] = []
        if state.board.segment_nucleums[segment]:
            state.board.segment_nucleums[segment] = False
            steps.append(PlaceNucleum(seat))
        if reward := side.segments[segment].reward:
            steps.append(Resolve(seat, reward))
        if space == side.tiers[-1][-1]:
            steps.append(Resolve(seat, side.top_reward))
        state.push(*steps)

    spaces = [0, *open_milestone_spaces(state, seat), *_next_tier_space(state, seat)]
    return Decision(seat, one_move_each("marker", spaces, place))


def place_nucleum(state: State, step: PlaceNucleum) -> Decision | None:
    plants, nucleums = state.box.plants, state.board.nucleums

    def place(city: str) -> None:
        state.drop_step()
        nucleums.add(city)
        if bonus := plants[city].bonus:
            state.push(Resolve(step.seat, bonus))

    if free := [city for city in plants if plants[city].nucleum_space and city not in nucleums]:
        return Decision(step.seat, one_move_each("nucleum", free, place))
    state.drop_step()
    return None


def finish_recharge(state: State, seat: int) -> None:
    player = state.players[seat]
    hold_kings_day_if_due(state, seat)
    change(state, seat, "recharge", achievements=-player.achievements)
    player.pool |= player.played
    player.played = set()
    player.followers = 0


def hold_kings_day_if_due(state: State, seat: int) -> None:
    """King's Day is due if this seat was the last to make its first, second or third Recharge."""
    recharges = state.players[seat].recharges
    last_to_get_here = all(other.recharges >= recharges for other in state.players)
    if last_to_get_here and 1 <= recharges <= KINGS_DAYS:
        _hold_kings_day(state)
        if recharges == KINGS_DAYS and not state.solo:
            meet_end_condition(state, seat, "recharges")


def _hold_kings_day(state: State) -> None:
    """The two highest occupied spaces pay everyone on them, however old the marker."""
    state.tell("kings_day")
    occupied = {space for player in state.players for space in player.markers} - {0}
    for space, prize in zip(sorted(occupied, reverse=True), KINGS_DAY_PRIZES, strict=False):
        for seat, player in enumerate(state.players):
            if space in player.markers:
                change(state, seat, "kings_day", vp=prize)
    # The prizes are simultaneous, so turn order decides who reached the flag first.
    for seat in state.clockwise(state.turn_player):
        check_flag(state, seat)
