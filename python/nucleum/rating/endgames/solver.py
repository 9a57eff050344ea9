"""The exhaustive search of a game's last turn."""

from typing import NamedTuple

from nucleum.engine import native
from nucleum.engine.game import Game
from nucleum.errors import InvalidData
from nucleum.interface.game import BaseGame

MAX_NODES = 80_000
"""The largest game tree of a puzzle."""


class Proof(NamedTuple):
    """A turn that reaches `best` whatever happens next, where no line of play ends higher."""

    best: int
    actions: list[int]
    nodes: int


def lead_of(game: BaseGame, seat: int) -> int:
    """The seat's score minus the best of the others."""
    scores = game.scores()
    return scores.pop(seat) - max(scores)


def prove(game: Game, seat: int) -> Proof | None:
    """None if the best lead depends on a draw or a rival, or the tree is too large."""
    if solved := native.solve_endgame(game, seat, MAX_NODES):
        highest, secured, actions, nodes = solved
        if secured == highest:
            return Proof(secured, actions, nodes)
    return None


def worst_reply(game: Game, seat: int) -> int:
    """The draw, or the rival's action, after which the seat can force least."""
    # Alone, a part of a puzzle's tree shares no positions with the rest, and can be the larger.
    solved = native.solve_endgame(game, seat, 20 * MAX_NODES)
    if solved is None:
        raise InvalidData("is no puzzle: its game is too far from the end to be solved")
    return solved[2][0]
