"""The loop that plays a game between bots, for simulations, tournaments and self-play."""

from collections.abc import Iterator, Sequence
from time import perf_counter

from nucleum.bots.deciding import Agent, Weights
from nucleum.engine.game import Game


def play_moves(game: Game, players: Sequence[Agent]) -> Iterator[tuple[int, float, Weights]]:
    """Plays the game to its end. After each move, gives its seat, its seconds and its weights.

    If a player raises, the game is left at that player's decision.
    """
    while (seat := game.current_player) is not None:
        started = perf_counter()
        action, weights = players[seat].decide(game)
        seconds = perf_counter() - started
        game.apply(action)
        yield seat, seconds, weights
