"""Gaining a Technology, or VP or Technology points in its place."""

from nucleum.oracle.abilities import modifiers, note_modifiers, trigger_steps
from nucleum.oracle.decisions import Decision, Moves, one_move_each
from nucleum.oracle.ending import gain_vp, meet_end_condition
from nucleum.oracle.state import State
from nucleum.oracle.steps import Actions, GainTechnology, MustUnlock, Rewards
from nucleum.rules.effects import Effect, Unlock
from nucleum.rules.fixed import MAX_TECHNOLOGY_POINTS
from nucleum.rules.terms import UNLOCKED


def locked(state: State, seat: int, level: int) -> list[str]:
    """The seat's locked Technologies of at most this level."""
    player = state.players[seat]
    board = player.experiment.technologies if player.experiment else ()
    return [t.name for t in board if t.level <= level and t.name not in player.technologies]


def reward_technology(state: State, seat: int, reward: Unlock) -> None:
    player = state.players[seat]
    if reward.required:
        state.push(MustUnlock(seat, reward.level))
    elif modifiers(state, seat).technology_points:
        points = min(reward.level, MAX_TECHNOLOGY_POINTS - player.technology_points)
        player.technology_points += points
        state.tell_track(seat, "technology_points", points)
    else:
        state.push(GainTechnology(seat, reward.level))


def gain_technology(state: State, step: GainTechnology | MustUnlock) -> Decision | None:
    def unlock(name: str) -> None:
        state.drop_step()
        _unlock(state, step.seat, name)

    def score() -> None:
        state.drop_step()
        gain_vp(state, step.seat, "technology", step.level)

    moves = one_move_each("unlock", locked(state, step.seat, step.level), unlock)
    if isinstance(step, GainTechnology):
        moves["score"] = score
    if moves:
        return Decision(step.seat, moves)
    state.drop_step()
    return None


def purchases(state: State, seat: int) -> Moves:
    """The Technologies that the seat's points can buy, if it has bought none this turn."""
    player = state.players[seat]
    if state.unlocked or not modifiers(state, seat).technology_points:
        return {}

    def buy(name: str) -> None:
        note_modifiers(state, seat, "technology_points")
        level = state.box.technologies[name].level
        player.technology_points -= level
        state.tell_track(seat, "technology_points", -level)
        state.unlocked = True
        _unlock(state, seat, name)

    return one_move_each("unlock", locked(state, seat, player.technology_points), buy)


def _unlock(state: State, seat: int, name: str) -> None:
    player = state.players[seat]
    assert player.experiment is not None
    # Listed first, so that a Technology is not set off by its own unlocking.
    state.push(*trigger_steps(state, seat, UNLOCKED))
    player.technologies.add(name)
    if len(player.technologies) == len(player.experiment.technologies):
        meet_end_condition(state, seat, "technologies")
    effect = state.box.technologies[name].effect
    if isinstance(effect, Effect):
        # Offered as an action, because an immediate effect may be forfeited.
        state.push(Actions(seat, [effect]))


def note_if_immediate(state: State, step: Actions | Rewards, effect: Effect) -> None:
    """Tell the observer if this is the effect of one of the seat's unlocked Technologies.

    A position does not say where an effect came from, so it is known by what it does.
    """
    if isinstance(step, Actions):
        for name in sorted(state.players[step.seat].technologies):
            if state.box.technologies[name].effect == effect:
                state.note("immediate", name)
