"""`SearchBot`."""

import pickle

import numpy as np
import pytest

from nucleum import Game, IllegalAction, InvalidOptions
from nucleum.bots import RandomBot, SearchBot
from tests.toolkit.variants import every_variant


def by_score(leaves):
    weights = np.exp(leaves.scores / 10)
    return leaves.masks, weights / weights.sum(axis=1, keepdims=True)


@every_variant
def test_it_plays_and_a_pickled_copy_plays_alike(options):
    game, bot = (
        Game(seed=1, max_turns=6, **options),
        SearchBot(by_score, 4, 1, scores=True, noise=True),
    )
    while not game.is_over:
        action, policy = pickle.loads(pickle.dumps(bot)).policy(game.clone(seed=2))
        assert policy[game.legal_actions()].sum() == pytest.approx(1)
        assert bot.choose(game) == action
        game.apply(action)
    with pytest.raises(IllegalAction, match="the game is over"):
        bot.choose(game)


def test_searching_for_score_beats_the_random_bot():
    for seat in (0, 1):
        game, bots = Game(seed=seat, max_turns=80), [RandomBot(1), RandomBot(1)]
        bots[seat] = SearchBot(by_score, 32, 1, scores=True)
        while not game.is_over:
            game.apply(bots[game.current_player].choose(game))
        assert game.winners() == [seat]


def test_bad_arguments_are_refused_when_it_is_made():
    with pytest.raises(InvalidOptions, match="evaluate must be a function"):
        SearchBot("network.pt")
    for name, value in (("simulations", 0), ("method", "uct"), ("dtype", int)):
        with pytest.raises(InvalidOptions, match=f"{name} must be"):
            SearchBot(by_score, **{name: value})
    with pytest.raises(InvalidOptions, match="no option 'threads'"):
        SearchBot(by_score, threads=2)
