"""The options that the toolkit is tried with, and ways to play them."""

import numpy as np
import pytest

from nucleum import Game, _core
from nucleum.bots import GreedyBot, RandomBot

BOTH = {"expansions": ("australia", "eri"), "patrons": True}
VARIANTS = {
    "2": {"players": 2},
    "3-australia": {"players": 3, "expansions": ("australia",)},
    "2-eri": {"players": 2, "expansions": ("eri",)},
    "4-auction": {"players": 4, "auction": True},
    "4-everything": {"players": 4, "auction": True, **BOTH},
    "solo": {"players": 1},
    "solo-everything": {"players": 1, "barons": 2, "sly": True, **BOTH},
}

every_variant = pytest.mark.parametrize("options", VARIANTS.values(), ids=VARIANTS)
each_reward = pytest.mark.parametrize("reward", ["win", "margin"])


def positions(options, seed, greedy=False):
    """One game, before each action and at its end."""
    game, bot = Game(seed=seed, **options), (GreedyBot if greedy else RandomBot)(seed)
    while not game.is_over:
        yield game
        game.apply(bot.choose(game))
    yield game


def as_bytes(observation):
    """What `dtype=np.uint8` is to give."""
    return np.minimum(observation * 16, 255)


def final_rewards(game, reward):
    """What each seat is due at the end."""
    if reward == "win":
        return game.returns()
    scores = game.scores()
    best, second, *_ = sorted(scores, reverse=True)
    return [score - (second if score == best else best) for score in scores]


class Spy:
    """Plays at random, and notes each game that it is shown before it spoils it."""

    def __init__(self):
        self.seen, self._bot = [], RandomBot(0)

    def choose(self, game):
        self.seen.append((game.current_player, game.seed))
        action = self._bot.choose(game)
        game.apply(game.legal_actions()[0])
        return action


def real_game(vec, row):
    """A row's game with its real future draws, which no public call gives."""
    return _core.Game.__new__(Game, vec._batch.game(row, False))
