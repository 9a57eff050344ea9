"""`VecGame` with opponents, Greedy's labels, the reward for score, waiting rows and pickles."""

import copy
import pickle
import signal

import numpy as np
import pytest

from nucleum import Game, IllegalAction, InvalidOptions, VecGame
from nucleum.bots import GreedyBot
from tests.api.games import facts
from tests.toolkit.test_vec import run, snapshot
from tests.toolkit.variants import every_variant, final_rewards


def greedy_could(game, action):
    """Greedy breaks ties by its luck."""
    return any(GreedyBot(seed).choose(game) == action for seed in range(400))


def decisions(game):
    """Each position of the game's history, with the action that was taken there."""
    replay = game.at(0)
    for action in game.history:
        yield replay, action
        replay.apply(action)


def first_game(vec):
    """Plays row 0 at random to its end."""
    while vec.final_game(0) is None:
        vec.step(vec.sample_actions())
    return vec.final_game(0)


@every_variant
def test_the_learner_plays_one_seat_and_greedy_the_others(options):
    vec = VecGame(1, seed=1, opponents="greedy", reward="margin", **options)
    seat, ours = vec.current_player[0], []
    while not vec.terminated[0]:
        game = vec.game(0)
        assert game.current_player == vec.current_player[0] == seat
        assert np.array_equal(vec.observations[0], game.observe(seat))
        assert np.array_equal(vec.masks[0], game.legal_mask())
        assert vec.scores[0].tolist() == game.scores() and not vec.rewards.any()
        ours.append(vec.greedy_actions()[0])
        vec.step(ours[-1:])
    end = vec.final_game(0)
    assert (vec.last_player[0], vec.own_rewards[0]) == (seat, final_rewards(end, "margin")[seat])
    assert np.array_equal(vec.final_observations[0], end.observe(seat))
    assert [action for game, action in decisions(end) if game.current_player == seat] == ours
    assert all(greedy_could(game, action) for game, action in decisions(end))


def test_opponents_sit_clockwise_from_the_learner():
    end = first_game(VecGame(1, players=3, seat=1, opponents=["greedy", "random"], max_turns=18))
    others = {game.current_player for game, a in decisions(end) if not greedy_could(game, a)}
    assert others == {0, 1}


def test_a_search_outscores_a_random_learner():
    scores = first_game(VecGame(1, seat=0, opponents="mcts:3", max_turns=30)).scores()
    assert scores[1] > scores[0] + 15


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs timers")
@pytest.mark.parametrize("reuse", [False, "read_only"])
def test_ctrl_c_undoes_a_step_in_which_opponents_search(reuse):
    vec = VecGame(64, 0, 2, reuse, seat=0, opponents="mcts:100000", experiments=("A", "C"))
    before, recharge = snapshot(vec), vec.game(0).parse_action("recharge")
    earlier = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_REAL, 0.1)
            vec.step([recharge] * 64)
    finally:
        signal.signal(signal.SIGALRM, earlier)
    assert (snapshot(vec), vec.game(0).history) == (before, [])


def test_each_game_draws_the_learners_seat():
    vec = VecGame(400, players=4, opponents="random")
    first = vec.current_player
    assert np.bincount(first).min() > 70
    vec.reset(), vec.reset()
    assert (vec.current_player != first).mean() > 0.6


@pytest.mark.parametrize(("players", "opponents"), [(1, None), (2, None), (3, "greedy")])
def test_the_reward_for_score_is_each_steps_change(players, opponents):
    vec = VecGame(2, players=players, opponents=opponents, reward="score", max_turns=24)
    ended = 0
    while ended < 4:
        before, seats = [vec.game(row).scores() for row in range(2)], vec.current_player
        vec.step(vec.greedy_actions())
        for row, over in enumerate(vec.truncated):
            gains = np.subtract((vec.final_game if over else vec.game)(row).scores(), before[row])
            assert np.array_equal(vec.rewards[row], gains)
            assert vec.own_rewards[row] == gains[seats[row]]
            ended += over
    assert vec.final_scores.all()


def test_neither_threads_nor_asking_greedy_change_the_games():
    options = {"seed": 1, "players": 3, "opponents": ["random", "greedy"], "max_turns": 6}
    plain, other = VecGame(20, **options), VecGame(20, threads=3, reuse="read_only", **options)
    for _ in range(30):
        assert np.array_equal(other.greedy_actions(), other.greedy_actions())
        assert run(plain, 1) == run(other, 1)
    assert np.array_equal(plain.greedy_actions(), other.greedy_actions())


def test_rows_that_are_left_out_wait():
    vec = VecGame(2, opponents="greedy", reward="score", reuse="read_only")
    run(vec, 9)
    waiting, only_first = vec.game(1), np.array([True, False])
    vec.step([vec.sample_actions()[0], -1], where=only_first)
    assert (vec.last_player[1], vec.own_rewards[1]) == (-1, 0)
    vec.reset(where=only_first)
    assert vec.game(0).turn < 2 and facts(vec.game(1)) == facts(waiting)
    assert np.array_equal(vec.observations[1], waiting.observe(waiting.current_player))
    with pytest.raises(IllegalAction, match=r"^game 0"):
        vec.step([-1, -1], where=only_first)
    for bad in ([1, 0], [True], "no"):
        with pytest.raises(InvalidOptions, match="where takes a bool for each of 2 games"):
            vec.reset(where=bad)


@pytest.mark.parametrize("duplicate", [copy.copy, lambda vec: pickle.loads(pickle.dumps(vec))])
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"players": 1, "reward": "score", "reuse": True},
        {"players": 3, "opponents": "random", "reward": "score", "expansions": ["australia"]},
        {"opponents": "greedy", "reuse": "read_only", "dtype": np.uint8, "threads": 2},
    ],
)
def test_a_copy_goes_on_as_the_original(options, duplicate):
    vec = VecGame(9, seed=1, max_turns=6, **options)
    while not vec.truncated.any():
        vec.step(vec.sample_actions())
    twin = duplicate(vec)
    assert snapshot(twin) == snapshot(vec)
    assert np.array_equal(twin.own_rewards, vec.own_rewards)
    assert twin.observations.flags.writeable == vec.observations.flags.writeable
    assert run(twin, 40) == run(vec, 40)


def test_a_pickle_whose_games_do_not_replay_is_refused():
    vec = VecGame(2)
    run(vec, 3)
    state, illegal = vec.__getstate__(), Game().parse_action("done")
    state["games"] = state["games"].replace('"actions":[', f'"actions":[{illegal},')
    with pytest.raises(ValueError, match="game 0 does not replay"):
        VecGame.__new__(VecGame).__setstate__(state)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"opponents": "mine.py:Bot"}, "gymnasium_env takes any bot"),
        ({"opponents": GreedyBot()}, "opponents in a batch are"),
        ({"opponents": "mcts:0"}, "simulations must be"),
        ({"opponents": ["random"], "players": 3}, "1 bots for 2 other seats"),
        ({"opponents": "random", "players": 1}, "the Baron is the opponent"),
        ({"opponents": "random", "seat": 2}, "seat must be"),
        ({"opponents": "random", "max_turns": 1}, "a turn for each player"),
        ({"seat": 0}, "name those too"),
    ],
)
def test_bad_opponents(options, cause):
    with pytest.raises(InvalidOptions, match=cause):
        VecGame(2, **options)
