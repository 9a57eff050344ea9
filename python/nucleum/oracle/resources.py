"""Gaining Thaler, Workers, Uranium, Achievement tokens and income steps."""

from functools import partial
from itertools import combinations_with_replacement

from nucleum.formats.events import INCOME_TRACKS
from nucleum.formats.positions import MAX_HELD, MAX_POTENTIAL
from nucleum.oracle.abilities import modifiers, note_modifiers
from nucleum.oracle.decisions import Decision, Moves, one_move_each
from nucleum.oracle.ending import check_flag, gain_vp
from nucleum.oracle.holdings import change
from nucleum.oracle.state import State
from nucleum.oracle.steps import AdvanceIncome, StoreUranium
from nucleum.rules.effects import Gain
from nucleum.rules.terms import TRACKS

SINGLE_REPEATS = 1000


def gain(state: State, seat: int, amounts: Gain, cause: str = "effect") -> None:
    """Pay what is fixed, and leave what holds a choice pending."""
    change(
        state,
        seat,
        cause,
        thaler=amounts.thaler,
        workers=amounts.workers,
        achievements=amounts.achievements,
        vp=amounts.vp,
    )
    check_flag(state, seat)
    player = state.players[seat]
    potential = min(amounts.potential, MAX_POTENTIAL - player.potential)
    player.potential += potential
    state.tell_track(seat, "potential", potential)
    advance(state, seat, "thaler", amounts.thaler_income)
    advance(state, seat, "workers", amounts.worker_income)
    advance(state, seat, "vp", amounts.vp_income)
    choices = StoreUranium(seat, amounts.uranium), AdvanceIncome(seat, amounts.any_income)
    state.push(*(step for step in choices if step.count))


def gain_repeatedly(state: State, seat: int, amounts: Gain, times: int) -> None:
    """The first repeats use up the reserve and the tracks. All others are paid as one gain."""
    for _ in range(min(times, SINGLE_REPEATS)):
        gain(state, seat, amounts)
    if (rest := times - SINGLE_REPEATS) <= 0:
        return
    lasting = modifiers(state, seat)
    beyond = rest * sum(
        (2 if steps == 1 and lasting.double_single_steps else steps) + lasting.overflow_bonus
        for steps in (amounts.thaler_income, amounts.worker_income, amounts.vp_income)
        if steps
    )
    if lasting.special_vp:
        _gain_special_vp(state, seat, beyond)
        beyond = 0
    all_at_once = Gain(
        thaler=rest * amounts.thaler,
        workers=rest * amounts.workers,
        achievements=rest * amounts.achievements,
        vp=rest * amounts.vp + beyond,
    )
    gain(state, seat, all_at_once)


def advance(state: State, seat: int, track: str, steps: int) -> None:
    """Move an income marker for one effect. Each step past the end of its track is a VP instead."""
    if not steps:
        return
    player, lasting = state.players[seat], modifiers(state, seat)
    if steps == 1 and lasting.double_single_steps:
        note_modifiers(state, seat, "double_single_steps")
        steps = 2
    last_space = len(getattr(state.ruleset.player_board.income, track)) - 1
    moved = min(steps, last_space - player.income[track])
    player.income[track] += moved
    state.tell_track(seat, INCOME_TRACKS[track], moved)
    if moved < steps:
        note_modifiers(state, seat, "overflow_bonus", "special_vp")
        vp = steps - moved + lasting.overflow_bonus
        if lasting.special_vp:
            _gain_special_vp(state, seat, vp)
        else:
            gain_vp(state, seat, "income_overflow", vp)


def _gain_special_vp(state: State, seat: int, vp: int) -> None:
    gained = min(vp, MAX_HELD - state.players[seat].special_vp)
    state.players[seat].special_vp += gained
    state.tell_track(seat, "special_vp", gained)


def split_income(state: State, step: AdvanceIncome) -> Decision:
    def take(tracks: tuple[str, ...]) -> None:
        state.drop_step()
        for track in TRACKS:
            advance(state, step.seat, track, tracks.count(track))

    splits = combinations_with_replacement(TRACKS, step.count)
    moves: Moves = {f"advance {' '.join(split)}": partial(take, split) for split in splits}
    return Decision(step.seat, moves)


def store_uranium(state: State, step: StoreUranium) -> Decision | None:
    mines = state.players[step.seat].mines
    room = {row: state.box.rows[row].capacity - mine.uranium for row, mine in mines.items()}
    any_time = state.options.conversions == "any_time"

    if step.count >= sum(room.values()) and not any_time:
        state.drop_step()
        change(state, step.seat, "store", workers=step.count - sum(room.values()), cubes=room)
        return None

    def take_cube() -> None:
        step.count -= 1
        if not step.count:
            state.drop_step()

    def store(row: int) -> None:
        take_cube()
        change(state, step.seat, "store", cubes={row: 1})

    def store_as_worker() -> None:
        take_cube()
        change(state, step.seat, "store", workers=1)

    moves = one_move_each("store", (row for row in mines if room[row]), store)
    if any_time:
        moves["store as worker"] = store_as_worker
    return Decision(step.seat, moves)
