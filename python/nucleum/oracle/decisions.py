"""Where the game stops: at a seat's decision, or at a draw."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from functools import partial
from typing import TypeAlias, TypeVar

Moves: TypeAlias = dict[str, Callable[[], None]]
"""The text of each legal action, and what taking it does."""

_T = TypeVar("_T")


class Stream(IntEnum):
    """Each deck has its own luck, so that it deals the same whatever the players do."""

    TILES = 0
    INITIAL = 1
    SILVER = 2
    GOLD = 3
    PURPLE = 4
    MILESTONES = 5
    SETUP_CARDS = 6
    NEUTRAL_BUILDINGS = 7
    RUBBLE = 8
    EXPERIMENTS = 9
    BOXED_GOLD = 10
    DIE = 11
    LOGIC = 12
    LOTS = 13


@dataclass
class Decision:
    seat: int
    moves: Moves
    opens_turn: bool = False


@dataclass
class Draw:
    stream: Stream
    moves: Moves
    weights: dict[str, int] | None = None
    """By the outcomes' texts; None if they are equally likely."""
    unlisted: Moves = field(default_factory=dict)
    """Outcomes that are accepted even if they are not among the moves."""
    seat: int | None = None
    """The Baron that asked for a roll, a Logic card or lots."""

    def weight(self, outcome: str) -> int:
        return 1 if self.weights is None else self.weights[outcome]


def one_move_each(verb: str, things: Iterable[_T], take: Callable[[_T], None]) -> Moves:
    """A move "verb thing" for each of the things."""
    return {f"{verb} {thing}": partial(take, thing) for thing in things}
