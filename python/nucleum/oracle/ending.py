"""VP on the track and the end conditions, each of which can lead to the other."""

from nucleum.oracle.holdings import change
from nucleum.oracle.state import EndCondition, State
from nucleum.rules.fixed import END_CONDITION_VP, KINGS_DAYS


def gain_vp(state: State, seat: int, cause: str, amount: int) -> None:
    change(state, seat, cause, vp=amount)
    check_flag(state, seat)


def has_reached_flag(state: State, seat: int) -> bool:
    """Whether the seat's VP are at the flag or beyond. A Baron counts only if its cards say so."""
    player = state.players[seat]
    flag = state.ruleset.setup.flag - (state.solo.flag_lowered if state.solo else 0)
    return player.vp >= flag and (player.baron is None or state.solo_rules.reaches_flag)


def check_flag(state: State, seat: int) -> None:
    if has_reached_flag(state, seat):
        meet_end_condition(state, seat, "vp")


def meet_end_condition(state: State, seat: int, condition: EndCondition) -> None:
    """Only the first seat to meet a condition scores for it."""
    if condition in state.end_conditions:
        return
    state.note("end_condition", condition)
    state.tell("end_condition", seat, subject=condition)
    state.end_conditions.add(condition)
    trigger_the_end_if_due(state)
    gain_vp(state, seat, "end_condition", END_CONDITION_VP)


def trigger_the_end_if_due(state: State) -> None:
    """The round is finished, and then every seat has one more turn."""
    barons = [player for player in state.players if player.baron]
    recharged = barons and all(baron.recharges >= KINGS_DAYS for baron in barons)
    enough = len(state.end_conditions) >= state.ruleset.setup.end_conditions
    if state.turns_left is None and (enough or recharged):
        seats = len(state.players)
        rest_of_round = seats - 1 - state.turn_player
        state.turns_left = rest_of_round + seats
        state.tell("last_round")
