"""Positions to search, evaluators that need no training, and what to compare of a search."""

import numpy as np

from tests.toolkit.variants import positions

RESULTS = ("actions", "policies", "values", "action_values", "visits")


def spread(options, count=10):
    """Positions from the first decision of one game of Greedy to its last."""
    games = [game.clone() for game in positions(options, 1, greedy=True)][:-1]
    return [games[index] for index in np.linspace(0, len(games) - 1, count, dtype=int)]


def even(seats):
    """Knows nothing: all actions are alike, and so are all seats."""
    return lambda leaves: (leaves.masks, np.full((len(leaves), seats), 1 / seats))


def arbitrary(seats):
    """Uneven priors and values that follow from the observation alone."""

    def evaluate(leaves):
        cells = leaves.observations.astype(float) * (16 if leaves.observations.itemsize > 1 else 1)
        number = (np.minimum(cells, 255) * np.arange(cells.shape[1])).sum(axis=1, keepdims=True)
        priors = (1 + number * np.arange(leaves.masks.shape[1]) % 11) ** 3
        weights = 1 + number * np.arange(1, seats + 1) % 7
        return priors, weights / weights.sum(axis=1, keepdims=True)

    return evaluate


def results(search):
    return [getattr(search, name).tobytes() for name in RESULTS]
