"""What `analyze` and `review` return. A margin is a seat's final lead over the best other seat."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

import msgspec

# A turn that lost less is not called costly, as the search itself errs by about as much.
_COSTLY = 2.0


class Line(msgspec.Struct, frozen=True):
    """One way to play the rest of a turn, rated for the seat that decides."""

    actions: tuple[int, ...]
    """Ids to apply in order, with the rivals' expected choices. They stop where a draw matters."""
    text: str
    """The turn in the words of `game.log()`."""
    win: float
    """The chance to win, from 0 to 1."""
    margin: float
    """The lead to expect, in VP."""
    error: float
    """The standard error of `margin` over the draws that were tried."""
    cut_short: bool = False
    """Whether the turn goes on after `actions`, in a way that depends on a draw."""


class Analysis(msgspec.Struct, frozen=True):
    """A position, if all seats play well from here."""

    seat: int | None
    """Who decides, as `game.current_player`."""
    win: tuple[float, ...]
    """Each seat's chance to win. They add up to 1."""
    margin: tuple[float, ...]
    """Each seat's lead to expect, in VP."""
    lines: tuple[Line, ...]
    """Up to five different plans, the best first; none if the game is over or waits for a draw."""


class TurnReview(msgspec.Struct, frozen=True):
    """One turn that a player took. In a solo game it includes the Barons' turns after it."""

    turn: int
    """`game.turn` as it began."""
    seat: int
    start: int
    end: int
    """Its actions are `game.history[start:end]`, so `game.at(start)` tries it again."""
    text: str
    """What was played, in the words of `game.log()`."""
    win: tuple[float, ...]
    """Each seat's chance to win after the turn."""
    margin: tuple[float, ...]
    """Each seat's lead to expect after the turn."""
    lost: float
    """The VP of margin that the seat's choices gave away, whatever was drawn. Never below 0."""
    error: float
    """The standard error of `lost`."""
    luck: float
    """The VP of margin that the turn's draws gave the seat, against their mean. 0 without any."""
    best: Line
    """The best way to play the turn. If its costliest choice came after a draw, this begins as the
    turn did, and differs from there."""
    win_before: tuple[float, ...] = ()
    """Each seat's chance to win as the turn began."""


class _Rated(Protocol):
    @property
    def lost(self) -> float: ...


Turn = TypeVar("Turn", bound=_Rated)


def costliest(turns: Iterable[Turn], most: int = 5) -> list[Turn]:
    """The turns that lost the most, worst first. Those that lost under 2 VP are left out."""
    return sorted((turn for turn in turns if turn.lost >= _COSTLY), key=lambda turn: -turn.lost)[
        :most
    ]
