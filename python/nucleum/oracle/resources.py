"""Gaining Thaler, Workers, Uranium, Achievement tokens and income steps."""

from functools import partial
from itertools import combinations_with_replacement

from nucleum.oracle.abilities import modifiers, note_modifiers
from nucleum.oracle.decisions import Decision, Moves, one_move_each
from nucleum.oracle.ending import gain_vp
from nucleum.oracle.state import State
from nucleum.oracle.steps import AdvanceIncome, StoreUranium
from nucleum.rules.effects import Gain
from nucleum.rules.terms import TRACKS


def gain(state: State, seat: int, amounts: Gain) -> None:
    """Pay what is fixed, and leave what holds a choice pending."""
    player = state.players[seat]
    player.thaler += amounts.thaler
    gain_workers(state, seat, amounts.workers)
    player.achievements += amounts.achievements
    player.potential += amounts.potential
    gain_vp(state, seat, amounts.vp)
    advance(state, seat, "thaler", amounts.thaler_income)
    advance(state, seat, "workers", amounts.worker_income)
    advance(state, seat, "vp", amounts.vp_income)
    choices = StoreUranium(seat, amounts.uranium), AdvanceIncome(seat, amounts.any_income)
    state.push(*(step for step in choices if step.count))


def gain_workers(state: State, seat: int, count: int) -> None:
    """Each Worker that the reserve lacks is a Thaler instead."""
    player = state.players[seat]
    available = min(count, state.reserve(seat))
    player.workers += available
    player.thaler += count - available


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
    if moved < steps:
        note_modifiers(state, seat, "overflow_bonus", "special_vp")
        vp = steps - moved + lasting.overflow_bonus
        if lasting.special_vp:
            player.special_vp += vp
        else:
            gain_vp(state, seat, vp)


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
        for row, mine in mines.items():
            mine.uranium += room[row]
        gain_workers(state, step.seat, step.count - sum(room.values()))
        return None

    def take_cube() -> None:
        step.count -= 1
        if not step.count:
            state.drop_step()

    def store(row: int) -> None:
        take_cube()
        mines[row].uranium += 1

    def store_as_worker() -> None:
        take_cube()
        gain_workers(state, step.seat, 1)

    moves = one_move_each("store", (row for row in mines if room[row]), store)
    if any_time:
        moves["store as worker"] = store_as_worker
    return Decision(step.seat, moves)
