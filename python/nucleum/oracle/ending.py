"""VP on the track and the end conditions, each of which can lead to the other."""

from nucleum.oracle.state import EndCondition, State

END_CONDITION_VP = 3


def gain_vp(state: State, seat: int, amount: int) -> None:
    state.players[seat].vp += amount
    check_flag(state, seat)


def check_flag(state: State, seat: int) -> None:
    if state.players[seat].vp >= state.ruleset.setup.flag:
        meet_end_condition(state, seat, "vp")


def meet_end_condition(state: State, seat: int, condition: EndCondition) -> None:
    """Only the first seat to meet a condition scores for it."""
    if condition in state.end_conditions:
        return
    state.note("end_condition", condition)
    state.end_conditions.add(condition)
    if state.turns_left is None and len(state.end_conditions) >= state.ruleset.setup.end_conditions:
        seats = len(state.players)
        rest_of_round = seats - 1 - state.turn_player
        state.turns_left = rest_of_round + seats
    gain_vp(state, seat, END_CONDITION_VP)
