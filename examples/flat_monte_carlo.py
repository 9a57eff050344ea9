"""Flat Monte Carlo: rates each action by games that are played out from it in Rust."""

import random

import numpy as np

import nucleum
from nucleum.bots import RandomBot


class FlatMonteCarlo:
    def __init__(self, seed=None, playouts=8):
        self.random, self.playouts = random.Random(seed), playouts

    def choose(self, game):
        seat, seed = game.current_player, self.random.getrandbits(64)

        def margin(action):
            # Explicit chance stops before any draw, so that each playout makes its own.
            after = game.clone(chance="explicit")
            after.apply(action)
            scores = after.playout(self.playouts, seed, policy="greedy").scores
            return np.mean(scores[:, seat] - np.delete(scores, seat, axis=1).max(axis=1))

        return max(game.legal_actions(), key=margin)


if __name__ == "__main__":
    game, bots = nucleum.Game(players=2, seed=1), [FlatMonteCarlo(0), RandomBot(0)]
    while not game.is_over:
        game.apply(bots[game.current_player].choose(game))
    print("Flat Monte Carlo {}, RandomBot {}".format(*game.scores()))
