"""The steps of the solo game: the Baron's own, its die and its Logic deck."""

from collections import Counter
from functools import partial

from nucleum.oracle.decisions import Draw, Moves, Stream, one_move_each
from nucleum.oracle.solo.table import OracleTable
from nucleum.oracle.state import State
from nucleum.rules.solo import LOGIC_FACES


def run_baron(state: State) -> Draw | None:
    """Let the Barons work on their steps, until another step is next or they draw lots."""
    driver, actions = state.box.edition.baron, state.box.edition.table.actions
    assert driver is not None

    def fall_on(outcome: int) -> None:
        driver(OracleTable(state), outcome)

    table = OracleTable(state)
    if lots := driver(table, None):
        moves: Moves = {actions[lot].text: partial(fall_on, lot) for lot in lots}
        return Draw(Stream.LOTS, moves, seat=table.seat)
    return None


def roll(state: State, seat: int) -> Draw:
    solo, rules = state.solo, state.ruleset.solo
    assert solo is not None and rules is not None

    def show(pips: int) -> None:
        state.drop_step()
        solo.die = pips

    weights = Counter(f"roll {pips}" for pips in rules.die)
    return Draw(Stream.DIE, one_move_each("roll", rules.die, show), weights, seat=seat)


def draw_logic(state: State, seat: int) -> Draw:
    solo, rules = state.solo, state.ruleset.solo
    assert solo is not None and rules is not None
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
