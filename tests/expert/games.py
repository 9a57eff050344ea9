"""Games for the expert's tests."""

from functools import cache

from nucleum import Game
from nucleum.bots import GreedyBot

BOTH = {"expansions": ("australia", "eri"), "patrons": True}


def finish(game, *bots):
    """Plays to the end. The last bot takes all further seats."""
    while not game.is_over:
        game.apply(bots[min(game.current_player, len(bots) - 1)].choose(game))
    return game


@cache
def greedy_game(players=2, seed=1):
    return finish(Game(players=players, seed=seed), GreedyBot(seed))


def start_of_turn(game, turn):
    """The position before that turn's first action."""
    return game.at(next(e.index for e in game.events() if e.kind == "choice" and e.turn == turn))


def margin(game, seat):
    scores = game.scores()
    return scores.pop(seat) - max(scores)
