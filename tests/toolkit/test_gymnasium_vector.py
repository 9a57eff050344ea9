import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.wrappers.vector import RecordEpisodeStatistics

from nucleum import IllegalAction, InvalidOptions
from nucleum.bots import GreedyBot
from nucleum.envs import gymnasium_env, gymnasium_vector_env, pettingzoo_env
from tests.toolkit.variants import every_variant, final_rewards


def until_an_end(envs):
    """The last step's results, and the first row that ended in it."""
    while True:
        results = envs.step(envs.unwrapped.greedy_actions())
        if (ended := results[2] | results[3]).any():
            return results, int(ended.argmax())


@every_variant
def test_a_row_shows_its_end_and_then_a_new_game(options):
    envs = gymnasium.make_vec("NucleumVec-v0", 3, reward="margin", **options)
    observations, info = envs.reset(seed=1)
    assert observations in envs.observation_space
    seats = info["seat"]
    (observations, rewards, terminated, _, info), row = until_an_end(envs)
    end, seat = envs.game(row), seats[row]
    assert terminated[row] and end.is_over and info["seat"][row] == seat
    assert rewards[row] == final_rewards(end, "margin")[seat]
    assert np.array_equal(observations[row], end.observe(seat))
    assert info["scores"][row].tolist() == end.scores()
    assert not (info["action_mask"][row].any() or envs.action_masks()[row].any())

    observations, rewards, terminated, _, info = envs.step(envs.greedy_actions())
    game, seat = envs.game(row), info["seat"][row]
    assert (rewards[row], terminated[row], game.current_player) == (0, False, seat)
    assert game.turn < game.num_seats
    assert np.array_equal(observations[row], game.observe(seat))
    assert np.array_equal(info["action_mask"][row], game.legal_mask())


def test_same_step_mode_has_the_end_in_info():
    envs = gymnasium_vector_env(2, autoreset_mode="SameStep", max_turns=4, seat=1, dtype=np.uint8)
    envs.reset(seed=1)
    (observations, rewards, _, truncated, info), row = until_an_end(envs)
    assert np.array_equal(info["_final_obs"], truncated)
    phase = envs.game(row).observation_layout["phase"]
    assert info["final_obs"][row][phase].tolist() == [0, 0, 0, 16]
    assert np.array_equal(observations[row], envs.game(row).observe(1, dtype=np.uint8))
    theirs, ours = info["final_info"]["scores"][row]
    assert rewards[row] == (ours > theirs) + (ours == theirs) / 2


def test_without_autoreset_a_mask_resets_only_its_rows():
    envs = gymnasium_vector_env(4, autoreset_mode="Disabled", max_turns=4)
    envs.reset(seed=1)
    (before, _, _, truncated, _), row = until_an_end(envs)
    with pytest.raises(IllegalAction, match=f"game {row} is over"):
        envs.step(envs.greedy_actions())
    after, info = envs.reset(options={"reset_mask": truncated})
    assert np.array_equal((after != before).any(axis=1), truncated) and not truncated.all()
    assert info["action_mask"].any(axis=1).all()


def test_gymnasiums_statistics_sum_the_gains_in_score():
    envs = RecordEpisodeStatistics(gymnasium_vector_env(2, reward="score", seat=0, max_turns=20))
    first = envs.reset(seed=1)[1]["scores"][:, 0]
    (*_, info), row = until_an_end(envs)
    assert info["episode"]["r"][row] == info["scores"][row, 0] - first[row] != 0


def test_the_single_environments_pay_gains_in_score_too():
    single, aec = gymnasium_env(reward="score", seat=0), pettingzoo_env(reward="score")
    single.reset(seed=1), aec.reset(seed=1)
    paid, totals = single.game.scores()[0], np.array(aec.game.scores(), float)
    for _ in range(100):
        paid += single.step(GreedyBot(0).choose(single.game))[1]
        aec.step(GreedyBot(0).choose(aec.game))
        totals += [*aec.rewards.values()]
    assert paid == single.game.scores()[0] != 0
    assert totals.tolist() == aec.game.scores()


def test_masked_out_actions_are_replaced_or_refused():
    lenient, strict = (gymnasium_vector_env(2, masked_out=way) for way in ("random", "raise"))
    with pytest.raises(IllegalAction, match="call reset"):
        strict.step([0, 0])
    for envs in (lenient, strict):
        masks = envs.reset(seed=1)[1]["action_mask"]
    actions = [masks[0].argmax(), masks[1].argmin()]
    with pytest.raises(IllegalAction, match=r"^game 1"):
        strict.step(actions)
    with pytest.raises(IllegalAction, match=r"^game 0"):
        lenient.step([-1, actions[1]])
    assert lenient.step(actions)[-1]["masked_out"].tolist() == [False, True]


def test_a_pickle_goes_on_as_the_original():
    envs = gymnasium_vector_env(3, "random", max_turns=4, copy=False)
    envs.reset(seed=1)
    until_an_end(envs)
    twin = pickle.loads(pickle.dumps(envs))
    (ours, _), (theirs, _) = until_an_end(envs), until_an_end(twin)
    assert all(map(np.array_equal, ours[:4], theirs[:4]))


def test_bad_options():
    bad = {"num_envs": 0, "seed": 1, "opponents": None, "autoreset_mode": "soon", "copy": "no"}
    for name, value in (bad | {"masked_out": "skip", "render_mode": "ink", "colour": 1}).items():
        with pytest.raises(InvalidOptions, match=name):
            gymnasium_vector_env(**{"num_envs": 2, name: value})
