"""A search depends on neither the games' future draws nor the threads, and its memory is small."""

import copy
import pickle
import sys
from collections import Counter

import numpy as np
import pytest

from nucleum import CHANCE, Game, Search, afterstates, observe_many
from tests.api.games import facts, future, python
from tests.api.threads import others_run_during
from tests.pages import ROOT
from tests.search.evaluators import arbitrary, results, spread
from tests.toolkit.variants import every_variant, positions


@every_variant
@pytest.mark.parametrize("method", ["gumbel", "puct"])
def test_results_depend_on_the_positions_and_the_seed_alone(options, method):
    games = spread(options, 20)
    before = [(facts(game), future(game, 10)) for game in games[::5]]

    def searched(games, seed=1, **more):
        search = Search(games, 16, seed, method=method, **more)
        return results(search.run(arbitrary(games[0].num_seats)))

    expected = searched(games)
    assert searched(games, threads=2) == searched(games, threads=7, dtype=np.uint8) == expected
    assert searched([game.clone(seed=99, chance="explicit") for game in games]) == expected
    assert searched(games, seed=2) != expected
    assert [(facts(game), future(game, 10)) for game in games[::5]] == before


def before_a_draw():
    """A decision, an action that one draw of many outcomes follows, and the position after each."""
    for game in positions({"players": 2}, 1, greedy=True):
        for action in game.legal_actions():
            drawing, keys = game.clone(chance="explicit"), {}
            drawing.apply(action)
            for outcome, chance in drawing.chance_outcomes():
                drawn = drawing.clone()
                drawn.apply(outcome)
                keys[drawn.key()] = chance
            if len(keys) > 5 and drawn.current_player != CHANCE:
                return game, action, keys
    raise AssertionError("the game has no such draw")


def test_draws_come_by_their_chances_even_with_the_games_own_seed():
    game, action, chances = before_a_draw()
    priors, met = np.eye(game.num_actions)[[action]], Counter()
    for seed in range(1000):
        root, real = game.clone(seed=seed), game.clone(seed=seed)
        real.apply(action)
        search = Search([root], 1, seed)
        search.leaves()
        search.backup(priors, [[0.5, 0.5]])
        search.leaves()
        met[search.leaf(0).key()] += 1
        met["the real one"] += search.leaf(0).key() == real.key()
    assert [met[key] / 1000 for key in chances] == pytest.approx([*chances.values()], abs=0.04)
    assert met["the real one"] / 1000 == pytest.approx(
        sum(p * p for p in chances.values()), abs=0.04
    )


def test_one_search_meets_every_outcome_and_has_each_evaluated_once():
    game, action, chances = before_a_draw()
    search, met = Search([game], 400), []
    while search.leaves() is not None:
        if len(search.leaf(0).history) == len(game.history) + 1:
            met.append(search.leaf(0).key())
        search.backup(np.eye(game.num_actions)[[action]], [[0.5, 0.5]])
    assert sorted(met) == sorted(chances)


@pytest.mark.parametrize(("players", "method"), [(1, "gumbel"), (3, "puct")])
def test_a_pickled_search_goes_on_as_the_original(players, method):
    games = spread({"players": players}, 4)
    evaluate = arbitrary(games[0].num_seats)
    expected = results(Search(games, 12, method=method).run(evaluate))
    search = pickle.loads(pickle.dumps(Search(games, 12, method=method)))
    while (leaves := search.leaves()) is not None:
        search, leaves = pickle.loads(pickle.dumps((search, leaves)))
        search.backup(*evaluate(leaves))
        assert results(copy.copy(search).run(evaluate)) == expected
    assert results(pickle.loads(pickle.dumps(search))) == expected


def test_the_games_may_go_on_during_a_search():
    game = Game(2, seed=1)
    expected, search = results(Search([game]).run(arbitrary(2))), Search([game])
    game.apply(game.legal_actions()[0])
    assert results(pickle.loads(pickle.dumps(search)).run(arbitrary(2))) == expected


@pytest.mark.parametrize(
    "work", [observe_many, afterstates, lambda games: Search(games, 2).leaves()]
)
def test_other_threads_run_meanwhile(work):
    games = spread({"players": 2}) * 100
    assert others_run_during(lambda: work(games))


def test_observe_many_is_the_same_on_any_threads():
    games = spread({"players": 3}, 37) * 23
    masks = np.ones((len(games), games[0].num_actions), bool)
    assert np.array_equal(observe_many(games, masks=masks, threads=3), observe_many(games))
    assert np.array_equal(masks, [game.legal_mask() for game in games])


MEMORY = """
import nucleum, numpy, psutil
from tests.search.evaluators import spread
games, process = spread({"players": 2}, 51)[:50], psutil.Process()
answer = numpy.ones((50, games[0].num_actions), "float32"), numpy.full((50, 2), 0.5, "float32")
for simulations in (10, 2000, *[200] * 20):
    search = nucleum.Search(games, simulations, dtype="uint8").run(lambda leaves: answer)
    print(process.memory_info().rss)
    del search
"""


@pytest.mark.skipif(sys.platform != "linux", reason="reads the resident memory")
def test_memory_follows_the_simulations_and_is_given_back():
    small, large, *later = map(int, python("-c", MEMORY, cwd=ROOT).split())
    # A position alone would take 2 kB.
    assert (large - small) / (50 * 2000) < 500
    assert later[-1] - later[2] < 1_000_000
