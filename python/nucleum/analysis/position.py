"""`analyze`."""

from nucleum.analysis.analyst import Analyst
from nucleum.engine.game import Game
from nucleum.formats.analysis import Analysis
from nucleum.util.files import StrPath


def analyze(
    game: Game,
    nodes: int | None = None,
    seconds: float | None = None,
    seed: int | None = 0,
    *,
    weights: StrPath | None = None,
    threads: int = 1,
) -> Analysis:
    """Each seat's chance to win, and up to five best ways to play the rest of this turn.

    There are up to five lines, each a different plan: those that reach the same position, or differ
    only in the order of their steps or in how they pay, count as one.

    It searches as `ExpertBot` does, for so many `nodes` or `seconds`; by default for 20,000 nodes.
    It cannot see the game's future draws, leaves the game as it is, and releases the GIL. A margin
    is a seat's final lead in VP over the best other seat.

    So many `threads` share the search. With a budget in nodes, they never change the result.
    """
    return Analyst(game, nodes, seconds, seed, weights, threads).position(game.clone())
