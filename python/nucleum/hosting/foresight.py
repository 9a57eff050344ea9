"""Plays a line on copies of the game, as far as it reads the same whatever is drawn."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from nucleum.analysis.analyst import turn_entries
from nucleum.engine.game import Game
from nucleum.rules.terms import CHANCE


class Foreseen(NamedTuple):
    action: int
    seat: int | None
    move: int
    """The action's place in the history of `game`."""
    draws: bool
    """Whether a draw follows it within the turn."""
    game: Game
    """After the action. Its draws are made up."""
    other: Game
    """The same with other draws. Only what both have may be shown."""


def foresee(game: Game, actions: Iterable[int]) -> Iterator[Foreseen]:
    """Each action of a turn with its result. The game's own future draws are never looked at."""
    copies = [game.clone(chance="explicit") for _ in range(2)]
    start = len(copies[0].history)

    def differ(pair: list[Game]) -> bool:
        if pair[0].history == pair[1].history:
            return False
        one, other = ([entry.text for entry in turn_entries(each, start)] for each in pair)
        return one != other

    copies = _drawn(copies, game.turn)
    for action in actions:
        if any(action not in each.legal_actions() for each in copies):
            return
        seat, move = copies[0].current_player, len(copies[0].history)
        for each in copies:
            each.apply(action)
        if differ(copies):
            return
        undrawn, copies = copies, _drawn(copies, game.turn)
        draws = len(copies[0].history) > len(undrawn[0].history)
        if draws and differ(copies):
            yield Foreseen(action, seat, move, draws, *undrawn)
            return
        yield Foreseen(action, seat, move, draws, copies[0].clone(), copies[1].clone())


def _drawn(pair: list[Game], turn: int) -> list[Game]:
    """Copies past the draws that are due in this turn: one takes first outcomes, one the last."""
    copies = [each.clone() for each in pair]
    for each, outcome in zip(copies, (0, -1), strict=True):
        while each.current_player == CHANCE and each.turn == turn:
            each.apply(each.legal_actions()[outcome])
    return copies
