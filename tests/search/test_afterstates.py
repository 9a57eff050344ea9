"""`afterstates` and `GreedyBot.prices`."""

import pickle

import msgspec
import numpy as np
import pytest

from nucleum import Game, IllegalAction, InvalidOptions, afterstates, oracle
from nucleum.bots import GreedyBot
from tests.api.games import played
from tests.search.evaluators import spread
from tests.toolkit.variants import as_bytes, every_variant, positions


def columns(after):
    return [column.tobytes() for column in msgspec.structs.astuple(after)]


@every_variant
def test_each_row_is_the_turn_that_greedy_finishes(options):
    games = spread(options, 25)
    after = afterstates(games, seed=3)
    listed = [(i, action) for i, game in enumerate(games) for action in game.legal_actions()]
    assert list(zip(after.game, after.action, strict=True)) == listed
    for row, (i, action) in enumerate(listed):
        game, bot = games[i].clone(seed=after.seed[row]), GreedyBot(after.seed[row])
        game.apply(action)
        while not game.is_over and game.turn == games[i].turn:
            game.apply(bot.choose(game))
        assert after.seat[row] == games[i].current_player
        assert np.array_equal(after.observations[row], game.observe(games[i].current_player))
        assert after.scores[row].tolist() == game.scores()
        assert (after.over[row], after.returns[row].tolist()) == (game.is_over, game.returns())
    assert after.over[-1] and not after.over[0]


@every_variant
def test_rows_depend_on_the_positions_and_the_seed_alone(options):
    games = spread(options, 25)
    after = afterstates(games, 1)
    expected = columns(after)
    assert columns(afterstates(iter(games), 1, threads=3)) == expected
    assert columns(afterstates([g.clone(seed=9, chance="explicit") for g in games], 1)) == expected
    assert columns(pickle.loads(pickle.dumps(after))) == expected
    assert not np.array_equal(afterstates(games, 2).observations, after.observations)
    in_bytes = afterstates(games, 1, dtype=np.uint8).observations
    assert np.array_equal(in_bytes, as_bytes(after.observations))


def test_a_games_actions_share_luck_that_is_not_its_own():
    after = afterstates([Game(seed=0), Game(seed=0)], seed=0)
    first, second = (set(after.seed[after.game == i].tolist()) for i in (0, 1))
    assert len(first) == len(second) == 1
    assert len(first | second | {0}) == 3


def test_a_finished_game_has_no_rows():
    over, game = played(Game(seed=1, max_turns=2)), Game(seed=1)
    assert afterstates([over, game]).game.tolist() == [1] * len(game.legal_actions())
    after = afterstates([over])
    assert (after.observations.shape, after.scores.shape) == ((0, game.observation_size), (0, 2))


@every_variant
def test_greedy_takes_the_action_that_it_prices_highest(options):
    bot, twin = GreedyBot(5), GreedyBot(5)
    for game in positions(options, 2, greedy=True):
        if not game.is_over:
            prices, action = bot.prices(game), bot.choose(game)
            assert np.array_equal(np.isfinite(prices), game.legal_mask())
            assert np.isneginf(prices[~game.legal_mask()]).all() and prices.dtype == np.float32
            # It breaks ties with up to 0.1 VP of noise.
            assert prices[action] >= prices.max() - 0.1001
            assert action == twin.choose(game)


def test_prices_need_a_decision_of_a_native_game():
    with pytest.raises(IllegalAction, match="chance decides now"):
        GreedyBot().prices(Game(chance="explicit"))
    with pytest.raises(InvalidOptions, match=r"plays a nucleum\.Game"):
        GreedyBot().prices(oracle.Game())
