import hashlib
import pickle

import pytest

from nucleum import Game, InvalidOptions
from nucleum.bots import ExpertBot, LevelBot, make_bot
from tests.expert.games import BOTH, finish, margin


def test_the_top_level_is_the_expert():
    level, expert = (
        finish(Game(seed=1, max_turns=8), bot) for bot in (LevelBot(10, 3), ExpertBot(seed=3))
    )
    assert level.history == expert.history


@pytest.mark.parametrize(("low", "high"), [(1, 4), (4, 7)])
def test_a_higher_level_scores_more(low, high):
    games = [finish(Game(seed=seed), LevelBot(low, 1), LevelBot(high, 1)) for seed in range(8)]
    assert sum(margin(game, 1) for game in games) > 8 * 15


def test_the_lowest_level_never_recharges_with_nothing_played():
    game, bot, recharges = Game(players=3, seed=1), LevelBot(1, 1), 0
    while not game.is_over:
        action = bot.choose(game)
        if game.describe(action).kind == "recharge":
            recharges += 1
            assert game.players[game.current_player].played
        game.apply(action)
    assert recharges >= 6


def test_each_levels_play_is_fixed():
    # A golden value. Levels anchor ratings, so once released it must never change.
    games = [
        finish(Game(players=3, seed=1, max_turns=12, **BOTH), LevelBot(level, 1))
        for level in range(1, 11)
    ]
    assert (
        hashlib.sha256(str([game.history for game in games]).encode()).hexdigest()[:12]
        == "50a8a0ea7c0b"
    )


def test_a_spec_names_a_level():
    for spec in "level:3", "Level:3", "level:level=3":
        assert pickle.loads(pickle.dumps(make_bot(spec, 1))).level == 3


@pytest.mark.parametrize(
    "spec", ["level", "level:", "level:0", "level:11", "level:1s", "level:2.5"]
)
def test_any_other_level_is_refused(spec):
    with pytest.raises(InvalidOptions, match="the levels are level:1 to level:10"):
        make_bot(spec)
