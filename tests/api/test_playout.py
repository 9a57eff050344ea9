import os
import sys

import msgspec
import numpy as np
import pytest

from nucleum import Game, InvalidOptions
from tests.api.games import facts, future, played, python
from tests.api.threads import others_run_during


def columns(playouts):
    return [column.tolist() for column in msgspec.structs.astuple(playouts)]


@pytest.mark.parametrize("conversions", ["when_short", "any_time"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_short_soak_finds_no_fault(players, conversions):
    root = Game(players, chance="explicit", conversions=conversions)
    decisions, faults = root._soak(0, 150, 1, 2)
    assert faults == []
    assert decisions == root.playout(150, seed=1).decisions.sum() > 150 * 100


def test_results_depend_on_the_seed_alone():
    game = played(Game(3, seed=1), steps=40)
    expected = columns(game.playout(50, seed=5))
    for threads in (2, 7):
        assert columns(game.playout(50, seed=5, threads=threads)) == expected
    assert columns(game.clone(seed=2, chance="explicit").playout(50, seed=5)) == expected
    assert columns(game.playout(50, seed=6)) != expected


def test_the_first_games_do_not_depend_on_how_many_follow():
    game = Game(2, chance="explicit", max_turns=4)
    many = columns(game.playout(5000))
    assert columns(game.playout(5000, threads=3)) == many
    assert columns(game.playout(10)) == [column[:10] for column in many]


def test_a_playout_leaves_the_game_and_its_draws_alone():
    game = played(Game(2, seed=1), steps=40)
    before = facts(game), future(game)
    game.playout(10, threads=2)
    assert (facts(game), future(game)) == before


def test_each_row_is_a_real_game():
    root = Game(3, chance="explicit")
    playouts = root.playout(5, seed=8)
    for number in range(5):
        game = root._random_game(8, number)
        assert playouts.scores[number].tolist() == game.scores()
        assert playouts.returns[number].tolist() == game.returns()
        assert playouts.decisions[number] == len(game.history)
        assert (playouts.turns[number], playouts.truncated[number]) == (game.turn, game.truncated)
        names = [root.ruleset.experiments[index].name for index in playouts.experiments[number]]
        assert names == [player.experiment for player in game.players]


def test_no_games_and_a_finished_game():
    game = played(Game(2, seed=1, max_turns=6))
    assert game.playout(0).scores.shape == (0, 2)
    playouts = game.playout(np.int64(3))
    assert playouts.scores.tolist() == [game.scores()] * 3
    assert playouts.truncated.all()
    assert not playouts.decisions.any()


@pytest.mark.parametrize("policy", ["random", "greedy"])
@pytest.mark.parametrize("players", [1, 2, 4])
def test_turns_stop_a_playout_as_a_cap_on_turns_would(players, policy):
    game = played(Game(players, seed=1), steps=30)
    capped = played(Game(players, seed=1, max_turns=game.turn + 5), steps=30)
    short = game.playout(20, threads=2, policy=policy, turns=5)
    assert columns(short) == columns(capped.playout(20, policy=policy))
    assert short.turns.tolist() == [game.turn + 5] * 20
    assert short.truncated.all()
    for root in (game, capped):
        whole = columns(root.playout(3, policy=policy))
        assert columns(root.playout(3, policy=policy, turns=10_000)) == whole


def test_other_threads_run_during_a_playout():
    game = Game(4, chance="explicit")
    assert others_run_during(lambda: game.playout(200))


FORK = """
import os, signal, nucleum
game = nucleum.Game(2, seed=1)
expected = game.playout(20, threads=2).scores
if os.fork() == 0:
    signal.alarm(60)
    os._exit(0 if (game.playout(20, threads=2).scores == expected).all() else 1)
print(os.wait()[1])
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_forked_child_can_use_threads_too():
    assert python("-c", FORK) == "0\n"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("n", -1),
        ("n", 10**12),
        ("n", 1.5),
        ("seed", -1),
        ("seed", None),
        ("threads", 0),
        ("turns", 0),
        ("turns", 10**10),
    ],
)
def test_bad_arguments_are_refused(name, value):
    with pytest.raises(InvalidOptions, match=f"{name} must be a whole number"):
        Game(2).playout(**{"n": 1, name: value})


MEMORY = """
import resource, msgspec, nucleum
game, peak = nucleum.Game(4, seed=1, max_turns=1), lambda: resource.getrusage(0).ru_maxrss * 1024
game.playout(1)
before, playouts = peak(), game.playout(700_000)
print((peak() - before) / sum(column.nbytes for column in msgspec.structs.astuple(playouts)))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="reads the resident memory")
def test_a_playout_needs_little_more_memory_than_its_results():
    assert float(python("-c", MEMORY)) < 1.5
