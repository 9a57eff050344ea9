"""Under default settings an agent gains nothing by illegal actions, and sees no future draw."""

import pickle

import gymnasium
import numpy as np
import pytest

from nucleum import Game, IllegalAction, InvalidOptions, VecGame
from nucleum.envs import gymnasium_env, gymnasium_vector_env, pettingzoo_env
from tests.released.fixtures import RELEASES, read

every_reward = pytest.mark.parametrize("reward", ["win", "margin", "score"])


def illegal(env):
    return env.action_masks().argmin(axis=-1)


@every_reward
@pytest.mark.parametrize("players", [1, 2, 4])
def test_an_illegal_action_loses_and_pays_no_more_than_playing_on(reward, players):
    env = gymnasium_env(players=players, reward=reward)
    before, _ = env.reset(seed=1)
    twin = pickle.loads(pickle.dumps(env))
    seen, paid, terminated, truncated, info = env.step(illegal(env))
    assert (terminated, truncated, info["masked_out"]) == (True, False, True)
    assert np.array_equal(seen, before) and env.game.history == twin.game.history
    assert not (info["action_mask"].any() or env.action_masks().any())
    with pytest.raises(IllegalAction, match="over: call reset"):
        env.step(twin.game.legal_actions()[0])
    assert env.reset()[1]["action_mask"].any()

    # Recharging at every turn is about the worst legal play.
    recharge, rewards = twin.game.parse_action("recharge"), []
    while (mask := twin.action_masks()).any():
        rewards.append(twin.step(recharge if mask[recharge] else mask.argmax())[1])
    assert paid <= min(0, *np.cumsum(rewards[::-1]))


def test_a_forfeit_does_not_escape_a_deficit_of_any_size():
    position = Game(seed=1, experiments=("A", "C")).to_dict()
    position["players"][1]["vp"] = 9000
    del position["end_conditions"]
    env = gymnasium_env(seat=0, reward="margin", max_turns=4)
    env.reset(seed=1, options={"position": position})
    assert env.step(illegal(env))[1] < -9000


@every_reward
@pytest.mark.parametrize("mode", ["NextStep", "SameStep", "Disabled"])
def test_only_the_row_with_the_illegal_action_loses(reward, mode):
    envs, twin = (gymnasium_vector_env(2, reward=reward, autoreset_mode=mode) for _ in range(2))
    before, _ = envs.reset(seed=1)
    twin.reset(seed=1)
    legal, scores = envs.greedy_actions(), envs.game(1).scores()
    deficit = max(scores) - scores[envs.game(1).current_player]
    with pytest.raises(IllegalAction, match=r"^game 0"):
        envs.step([-1, illegal(envs)[1]])
    *results, info = envs.step([legal[0], illegal(envs)[1]])
    for ours, theirs in zip(results, twin.step(legal), strict=False):
        assert np.array_equal(ours[0], theirs[0])
    seen, rewards, terminated, truncated = (each[1] for each in results)
    assert (rewards, terminated, truncated) == (0 if reward == "win" else -21_000 - deficit, 1, 0)
    last = info["final_info"] if mode == "SameStep" else info
    assert last["masked_out"][1] and not last["action_mask"][1].any()
    assert np.array_equal(info["final_obs"][1] if mode == "SameStep" else seen, before[1])

    if mode == "Disabled":
        envs.reset(options={"reset_mask": results[2]})
    elif mode == "NextStep":
        assert not envs.step(envs.greedy_actions())[2].any()
    twin.reset()
    assert envs.game(1).history == twin.game(1).history


def test_pettingzoo_has_no_forfeit():
    with pytest.raises(InvalidOptions, match="'raise' or 'random'"):
        pettingzoo_env(masked_out="lose")


@pytest.mark.parametrize("name", ["gymnasium", "gymnasium-vector"])
def test_a_stored_environment_that_never_chose_gets_the_default(name):
    env = pickle.loads(read(RELEASES[1] / "pickles" / f"{name}.pickle"))
    assert np.all(env.step(illegal(env))[2])


def test_gymnasiums_record_of_the_keywords_shows_that_nobody_chose():
    env = pickle.loads(read(RELEASES[0] / "pickles" / "gymnasium.pickle"))
    env.spec = gymnasium.spec("Nucleum-v0")
    env = pickle.loads(pickle.dumps(env))
    assert env.step(illegal(env))[2]


@pytest.mark.parametrize(
    "make",
    [
        gymnasium_env,
        lambda **options: gymnasium.make("Nucleum-v0", **options).unwrapped,
        lambda **options: gymnasium.make_vec("NucleumVec-v0", 2, **options),
    ],
)
def test_a_pickle_keeps_the_choice_of_random_actions(make):
    env = pickle.loads(pickle.dumps(make(masked_out="random")))
    env.reset(seed=1)
    assert not np.any(env.step(illegal(env))[2])


def driven(kind, seed):
    """Functions that give the game of a new episode, and that take an action in it."""
    options = {"experiments": ("A", "C")}
    if kind == "batch":
        vec = VecGame(1, seed, **options)
        return lambda: vec.game(0), lambda action: vec.step([action])
    if kind == "vector":
        envs = gymnasium_vector_env(1, seat=0, **options)
        envs.reset(seed=seed)
        return lambda: envs.game(0), lambda action: envs.step([action])
    env = gymnasium_env(seat=0, **options) if kind == "single" else pettingzoo_env(**options)
    env.reset(seed=seed)
    return lambda: env.game, env.step


every_kind = pytest.mark.parametrize("kind", ["single", "pettingzoo", "vector", "batch"])


@every_kind
def test_a_copy_foresees_the_next_tile_only_by_chance(kind):
    foreseen = 0
    for seed in range(20):
        shown, step = driven(kind, seed)
        ahead = shown()
        for text in ("play SA1", "do develop", f"buy {ahead.board.market[-1]}", "done"):
            ahead.apply(text)
            step(ahead.parse_action(text))
        foreseen += ahead.board.market == shown().board.market
    # The deck has more than ten tiles, so chance gives fewer than two.
    assert foreseen < 8


@every_kind
def test_asking_for_the_game_changes_no_episode(kind):
    (asked, step), (unasked, step_twin), actions = driven(kind, 1), driven(kind, 1), []
    for _ in range(15):
        actions.append(asked().legal_actions()[0])
        step(actions[-1])
    for action in actions:
        step_twin(action)
    assert asked().history == unasked().history
