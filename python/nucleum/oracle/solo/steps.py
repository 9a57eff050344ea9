"""The steps of the solo game: the Baron's own, its die and its Logic deck."""

from collections import Counter
from contextlib import suppress
from functools import partial

from nucleum.oracle.decisions import Draw, Stream, one_move_each
from nucleum.oracle.solo import deeds
from nucleum.oracle.solo.chance import WaitsForDraw, WaitsForLot
from nucleum.oracle.solo.context import Context
from nucleum.oracle.solo.operations import Stop
from nucleum.oracle.state import State
from nucleum.oracle.steps import BaronActions, BaronJob
from nucleum.rules.baron import Use
from nucleum.rules.solo import LOGIC_FACES


def run_baron(state: State, step: BaronJob | BaronActions) -> Draw | None:
    """Run the step's rule. If that needs chance it has changed nothing, and the step stays."""
    try:
        _run(state, step)
    except WaitsForDraw as wait:
        state.push(wait.draw, step)
    except WaitsForLot as wait:
        state.push(step)
        moves = one_move_each(wait.verb, wait.names, partial(_run, state, step))
        return Draw(Stream.LOTS, moves, seat=step.seat)
    return None


def _run(state: State, step: BaronJob | BaronActions, lot: str | None = None) -> None:
    state.drop_step()
    context = Context(state, step, lot)
    job = step.job if isinstance(step, BaronJob) else "actions"
    state.note("baron_job", job)
    if job == "turn":
        _note_cards(context)
    if job == "setup" and not context.baron.queue:
        context.baron.queue.append(context.stopblock)
        context.player.markers.append(int(context.things["space"][0]))
    with suppress(Stop):
        deeds.run(context, Use(job))


def _note_cards(context: Context) -> None:
    """Tell the observer of the Patron and the Specializations that the Baron plays with."""
    if context.experiment.name in context.state.solo_rules.patrons:
        context.state.note("baron_patron", context.experiment.name)
    for name in sorted(context.baron.specializations):
        context.state.note("specialization", name)


def roll(state: State, seat: int) -> Draw:
    solo, rules = state.solo, state.solo_rules
    assert solo is not None

    def show(pips: int) -> None:
        state.drop_step()
        solo.die = pips

    weights = Counter(f"roll {pips}" for pips in rules.die)
    return Draw(Stream.DIE, one_move_each("roll", rules.die, show), weights, seat=seat)


def draw_logic(state: State, seat: int) -> Draw:
    solo, rules = state.solo, state.solo_rules
    assert solo is not None
    # An empty deck is shuffled anew.
    drawn = solo.logic_drawn if len(solo.logic_drawn) < len(rules.logic_cards) else []

    def deal(face: str) -> None:
        state.drop_step()
        solo.logic_card = face
        solo.logic_drawn = [*drawn, face]

    left = Counter(card.name for card in rules.logic_cards) - Counter(drawn)
    return Draw(
        Stream.LOGIC,
        one_move_each("draw logic", left, deal),
        {f"draw logic {face}": cards for face, cards in left.items()},
        # The deck on a real table may hold other faces than ours.
        unlisted=one_move_each("draw logic", (face.name for face in LOGIC_FACES), deal),
        seat=seat,
    )
