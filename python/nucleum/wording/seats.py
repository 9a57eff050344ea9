"""Seats by the names that people read: their colours."""

from collections.abc import Sequence

from nucleum.rules.terms import CHANCE

COLORS = ("Blue", "Yellow", "Red", "Black")


def seat_name(seat: int, barons: int = 0) -> str:
    """As "Blue", "Baron" or "Red Baron", in a game with so many Barons."""
    if seat == CHANCE:
        return "chance"
    if not (barons and seat):
        return COLORS[seat]
    return "Baron" if barons == 1 else f"{COLORS[seat]} Baron"


def result_words(winners: Sequence[int], barons: int) -> str:
    """As "Blue wins"."""
    *others, last = (seat_name(seat, barons) for seat in winners)
    return f"{', '.join(others)} and {last} share the win" if others else f"{last} wins"
