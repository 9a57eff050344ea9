"""Checks stored puzzles on the core, and on the oracle, which shares no rule logic with it."""

from collections.abc import Iterator
from typing import NamedTuple

from nucleum import oracle
from nucleum.errors import NucleumError
from nucleum.interface.game import BaseGame
from nucleum.rating.endgames.puzzle import Puzzle
from nucleum.rating.endgames.solver import MAX_NODES, lead_of, prove


class Verdict(NamedTuple):
    fault: str | None
    searched: bool
    """Whether the oracle was to play every line of the puzzle."""


def check_puzzle(puzzle: Puzzle, oracle_nodes: int) -> Verdict:
    """The core proves it again, and the oracle plays its solution.

    If the whole game tree has at most `oracle_nodes` nodes, the oracle searches it too.
    """
    searched = False
    try:
        start = puzzle.game.clone(chance="explicit")
        searched = final_leads(start, puzzle.seat, oracle_nodes) is not None
        return Verdict(next(_faults(puzzle, searched), None), searched)
    except NucleumError as error:
        return Verdict(str(error), searched)


def _faults(puzzle: Puzzle, search: bool) -> Iterator[str]:
    seat, best, game = puzzle.seat, puzzle.best, puzzle.game
    if (proof := prove(game, seat)) is None:
        yield "the core finds no proof"
    elif proof.best != best:
        yield f"the core finds a best lead of {proof.best}, not {best}"
    if final_leads(game.after(puzzle.solution), seat) != {best}:
        yield f"the solution does not always end at a lead of {best}"
    plain = oracle.Game.from_dict(puzzle.position, chance="explicit")
    ending = plain.after(puzzle.solution)
    while not ending.is_over:
        ending.apply(ending.legal_actions()[0])
    if (lead := lead_of(ending, seat)) != best:
        yield f"on the oracle, the solution ends at a lead of {lead}, not {best}"
    if search and (highest := max(final_leads(plain, seat) or (), default=None)) != best:
        yield f"the oracle finds a best lead of {highest}, not {best}"


def final_leads(start: BaseGame, seat: int, limit: int = 20 * MAX_NODES) -> set[int] | None:
    """Every lead with which a game with explicit chance can end, or None after `limit` nodes.

    Unlike the solver, it tries every outcome of every draw, and runs on either engine.
    """
    leads, seen, unexplored = set(), set(), [start]
    while unexplored:
        game = unexplored.pop()
        if game.current_player is None:
            leads.add(lead_of(game, seat))
        elif (key := (game.key(), game.turn)) not in seen:
            seen.add(key)
            for action in game.legal_actions():
                if (limit := limit - 1) < 0:
                    return None
                unexplored.append(child := game.clone())
                child.apply(action)
    return leads
