"""Neither threads nor what the search remembers may change a result."""

import numpy as np
import pytest

import nucleum
from nucleum.bots import ExpertBot, GreedyBot, RandomBot, make_bot

VARIANTS = [
    {"players": 2},
    {"players": 4, "expansions": ["australia", "eri"]},
    {"players": 1},
]


def played(turns, **options):
    game, bot = nucleum.Game(seed=3, **options), GreedyBot(seed=1)
    while game.turn < turns:
        game.apply(bot.choose(game))
    return game


@pytest.mark.parametrize("options", VARIANTS)
def test_the_expert_plays_alike_on_any_threads(options):
    def history(bot):
        game = played(8, **options)
        while game.turn < 12:
            game.apply(bot.choose(game))
        return game.history

    alone = history(ExpertBot(2500, seed=5))
    assert history(ExpertBot(2500, seed=5, threads=2)) == alone
    assert history(make_bot("expert:2500:threads=3", seed=5)) == alone


@pytest.mark.parametrize("options", VARIANTS)
def test_an_analysis_is_the_same_on_any_threads(options):
    game = played(8, **options)
    assert nucleum.analyze(game, 3000, threads=3) == nucleum.analyze(game, 3000)


def test_a_review_is_the_same_on_any_threads():
    game = played(5, players=2)
    assert nucleum.review(game, 600, threads=2) == nucleum.review(game, 600)


def test_a_budget_in_seconds_gives_lines_on_threads():
    game = played(8, players=2)
    lines = nucleum.analyze(game, seconds=0.3, threads=2).lines
    assert lines[0].actions[0] in game.legal_actions()


@pytest.mark.parametrize("threads", [0, -1, 1.5, "2"])
def test_a_bad_number_of_threads_is_refused(threads):
    with pytest.raises(nucleum.InvalidOptions, match="threads"):
        ExpertBot(threads=threads)
    with pytest.raises(nucleum.InvalidOptions, match="threads"):
        nucleum.analyze(nucleum.Game(seed=0), threads=threads)


@pytest.mark.parametrize("options", VARIANTS)
@pytest.mark.parametrize("make", [GreedyBot, RandomBot])
def test_a_game_has_the_same_features_in_a_batch_as_alone(options, make):
    game, bot, games = nucleum.Game(seed=2, **options), make(seed=1), []
    while not game.is_over and len(games) < 600:
        game.apply(bot.choose(game))
        games.append(game.clone())
    alone = [nucleum.features(each).values[0] for each in games]
    assert np.array_equal(nucleum.features(games).values, alone)
    assert np.array_equal(nucleum.features(games, threads=3).values, alone)
