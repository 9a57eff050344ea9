"""Gaining a Technology, or VP in its place."""

from nucleum.oracle.decisions import Decision, one_move_each
from nucleum.oracle.ending import gain_vp, meet_end_condition
from nucleum.oracle.state import State
from nucleum.oracle.steps import Actions, GainTechnology, Rewards
from nucleum.rules.abilities import Ability
from nucleum.rules.effects import Effect


def gain_technology(state: State, step: GainTechnology) -> Decision:
    seat, player = step.seat, state.players[step.seat]
    board = player.experiment.technologies if player.experiment else ()
    locked = [technology for technology in board if technology.name not in player.technologies]

    def unlock(name: str) -> None:
        state.drop_step()
        player.technologies.add(name)
        if len(locked) == 1:
            meet_end_condition(state, seat, "technologies")
        effect = state.box.technologies[name].effect
        if not isinstance(effect, Ability):
            # Offered as an action, because an immediate effect may be forfeited.
            state.push(Actions(seat, [effect]))

    def score() -> None:
        state.drop_step()
        gain_vp(state, seat, step.level)

    within_level = [technology.name for technology in locked if technology.level <= step.level]
    return Decision(seat, {**one_move_each("unlock", within_level, unlock), "score": score})


def note_if_immediate(state: State, step: Actions | Rewards, effect: Effect) -> None:
    """Tell the observer if this is the effect of one of the seat's unlocked Technologies.

    A position does not say where an effect came from, so it is known by what it does.
    """
    if isinstance(step, Actions):
        for name in sorted(state.players[step.seat].technologies):
            if state.box.technologies[name].effect == effect:
                state.note("immediate", name)
