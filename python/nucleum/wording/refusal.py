"""The error for an action that is not legal."""

from collections.abc import Sequence

from nucleum.errors import IllegalAction
from nucleum.rules.actions import Action
from nucleum.rules.terms import CHANCE

_SHOWN = 12

_DUE = {
    "roll": "the Baron's die must be rolled first",
    "draw_logic": "the Baron's Logic card must be drawn first, and it may show any face",
    "draw_specialization": "the Baron's Specialization must be drawn first",
    "draw_area": "the Baron must first draw lots for the area that its coal comes from",
}


def refuse(
    action: Action, seat: int | None, legal: Sequence[Action], cause: str | None
) -> IllegalAction:
    """For an action that `seat` may not take, with the engine's `cause` and what is legal."""
    if seat is None:
        return IllegalAction(f"{action.text!r} is not legal: the game is over")
    asked = any(other.kind == action.kind for other in legal)
    if seat == CHANCE and asked:
        reason = "it cannot be drawn"
    elif seat == CHANCE:
        reason = _DUE.get(legal[0].kind, "a chance outcome of another kind is due")
    else:
        reason = cause or f"seat {seat} has no such choice at this decision"
    texts = ", ".join(repr(other.text) for other in legal[:_SHOWN])
    more = f" and {len(legal) - _SHOWN} more" if len(legal) > _SHOWN else ""
    return IllegalAction(f"{action.text!r} is not legal: {reason}. Legal: {texts}{more}")
