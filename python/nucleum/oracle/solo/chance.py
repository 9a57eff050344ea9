"""How a Baron's step waits for the die, a Logic card or a lot, and then runs again."""

from collections.abc import Sequence

from nucleum.oracle.solo.context import Context
from nucleum.oracle.steps import DrawLogic, Roll
from nucleum.rules.baron.nodes import Kind

_VERBS = {
    "tile": "draw",
    "building": "draw",
    "contract": "draw",
    "setup_card": "draw card",
    "specialization": "draw specialization",
    "area": "draw area",
}


class WaitsForDraw(Exception):
    def __init__(self, draw: Roll | DrawLogic) -> None:
        self.draw = draw


class WaitsForLot(Exception):
    def __init__(self, verb: str, names: Sequence[str]) -> None:
        self.verb, self.names = verb, names


def roll(context: Context) -> None:
    if context.solo.die is None and not context.in_setup and not context.is_crowded:
        raise WaitsForDraw(Roll(context.seat))


def draw_logic_card(context: Context) -> None:
    if context.solo.logic_card is None and not context.in_setup and not context.is_crowded:
        raise WaitsForDraw(DrawLogic(context.seat))


def draw_lot(context: Context, kind: Kind, names: Sequence[str]) -> str | None:
    """One of these things; None if nothing can be drawn now."""
    if context.is_crowded:
        return None
    if context.lot is None:
        raise WaitsForLot(_VERBS[kind], names)
    return context.lot
