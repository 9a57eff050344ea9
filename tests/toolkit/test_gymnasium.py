import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from nucleum import IllegalAction, InvalidOptions
from nucleum.bots import GreedyBot, RandomBot
from nucleum.envs import gymnasium_env, pettingzoo_env
from tests.api.games import facts, python
from tests.toolkit.variants import Spy, each_reward, every_variant, final_rewards


def finish(env):
    """The reward and both flags of each step to the end, and the last info."""
    bot, steps = GreedyBot(0), []
    while not env.game.is_over:
        _, *outcome, info = env.step(bot.choose(env.game))
        steps.append(tuple(outcome))
    return steps, info


@every_variant
def test_the_checker_passes(options, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    env = gymnasium.make("Nucleum-v0", render_mode="ansi", **options).unwrapped
    check_env(env, skip_render_check=options != {"players": 2})
    assert env.render() == str(env.game)


@every_variant
@each_reward
def test_the_reward_comes_once_at_the_end(options, reward):
    env = gymnasium_env(reward=reward, **options)
    env.reset(seed=1)
    (*before, last), info = finish(env)
    assert set(before) == {(0, False, False)}
    assert last == (final_rewards(env.game, reward)[info["seat"]], True, False)
    assert info["scores"].tolist() == env.game.scores()
    assert not info["action_mask"].any()
    with pytest.raises(IllegalAction, match="over: call reset"):
        env.step(0)


def test_the_turn_cap_truncates_in_an_opponents_turn_too():
    env = gymnasium_env(seat=0, max_turns=2)
    env.reset(seed=1)
    assert finish(env)[0][-1] == (env.game.returns()[0], False, True)


def test_masks_and_observations_are_the_seats_own():
    env = gymnasium_env("random", players=3, seat=2, masked_out="raise")
    observation, info = env.reset(seed=1)
    for _ in range(40):
        assert env.game.current_player == info["seat"] == 2
        assert (observation == env.game.observe(2)).all()
        assert (info["action_mask"].dtype, env.action_masks().dtype) == (np.int8, bool)
        for mask in (info["action_mask"], env.action_masks()):
            assert mask.nonzero()[0].tolist() == env.game.legal_actions()
        observation, *_, info = env.step(env.action_space.sample(info["action_mask"]))


def test_each_episode_draws_a_seat():
    env = gymnasium_env(players=4)
    assert {env.reset(seed=seed)[1]["seat"] for seed in range(30)} == {0, 1, 2, 3}


def test_opponents_sit_clockwise_and_get_copies_with_other_luck():
    left, right = Spy(), Spy()
    env = gymnasium_env([left, right], players=3, seat=1, max_turns=9)
    env.reset(seed=1)
    finish(env)
    assert ({seat for seat, _ in left.seen}, {seat for seat, _ in right.seen}) == ({2}, {0})
    seeds = [env.game.seed, *(seed for _, seed in left.seen + right.seen)]
    assert len(set(seeds)) == len(seeds)


def test_a_faulty_opponent_is_named_and_changes_nothing():
    class Stubborn:
        def choose(self, game):
            return "done"

    env = gymnasium_env(Stubborn(), seat=0, experiments=("A", "C"))
    env.reset(seed=1)
    before = facts(env.game)
    with pytest.raises(IllegalAction, match="the opponent in seat 1"):
        env.step(env.game.parse_action("recharge"))
    assert facts(env.game) == before


def test_a_masked_out_action_is_replaced_and_reported_unless_it_must_raise():
    lenient, strict = (
        gymnasium_env(seat=1, masked_out="random"),
        gymnasium_env(seat=1, masked_out="raise"),
    )
    for env in (lenient, strict):
        env.reset(seed=1)
    recharge = strict.game.parse_action("recharge")
    with pytest.raises(IllegalAction, match="recharge"):
        strict.step(recharge)
    for outside in (-1, strict.action_space.n, 10**6, 1.0, None):
        with pytest.raises(IllegalAction):
            lenient.step(outside)
    assert strict.game.history == lenient.game.history == []
    assert lenient.step(recharge)[-1]["masked_out"] is True
    assert lenient.game.history[0] in strict.game.legal_actions()
    assert lenient.step(lenient.game.legal_actions()[0])[-1]["masked_out"] is False


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_as_the_original(duplicate):
    env = duplicate(gymnasium_env(["random", RandomBot(1)], players=3, max_turns=20))
    env.reset(seed=1)
    twin = duplicate(env)
    for each in (env, twin):
        each.reset()
        finish(each)
    assert facts(twin.game) == facts(env.game)


def test_a_bot_from_a_file_reaches_another_process(tmp_path):
    (file := tmp_path / "mine.py").write_text(
        "class Last:\n    def choose(self, game):\n        return game.legal_actions()[-1]\n"
    )
    env = gymnasium_env(f"{file}:Last", seat=0, experiments=("A", "C"))
    env.reset(seed=1)
    (tmp_path / "env").write_bytes(pickle.dumps(env))
    script = """import gymnasium, pickle
print(gymnasium.make("nucleum.envs:Nucleum-v0", players=1).reset()[1]["seat"])
env = pickle.load(open("env", "rb"))
env.step("recharge")
print(env.game.key())"""
    env.step("recharge")
    assert python("-c", script, cwd=tmp_path).split() == ["0", str(env.game.key())]


def test_gymnasiums_vector_environment_stacks_the_masks():
    envs = gymnasium.make_vec("Nucleum-v0", 2, max_turns=4, masked_out="raise")
    _, info = envs.reset(seed=1)
    ended = 0
    for _ in range(60):
        *_, truncated, info = envs.step(info["action_mask"].argmax(axis=1))
        ended += truncated.sum()
    assert ended >= 2


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"opponents": "clever"}, "no bot 'clever'"),
        ({"opponents": RandomBot}, "an object with choose"),
        ({"opponents": None}, "an object with choose"),
        ({"opponents": ["random"], "players": 3}, "1 bots for 2 other seats"),
        ({"opponents": "random", "players": 1}, "the Baron is the opponent"),
        ({"seat": 2}, "seat must be"),
        ({"seat": 1, "players": 1}, "seat must be"),
        ({"max_turns": 1}, "a turn for each player"),
    ],
)
def test_bad_seating(options, cause):
    with pytest.raises(InvalidOptions, match=cause):
        gymnasium_env(**options)


@pytest.mark.parametrize("make", [gymnasium_env, pettingzoo_env])
def test_bad_options_and_calls(make):
    bad = {"reward": "vp", "masked_out": "skip", "render_mode": "film", "chance": "explicit"}
    for name, value in (bad | {"seed": 1, "players": 5, "colour": 1}).items():
        with pytest.raises(InvalidOptions, match=name):
            make(**{name: value})
    with pytest.raises(IllegalAction, match="call reset"):
        make().step(0)
    with pytest.raises(InvalidOptions, match="seed must be"):
        make().reset(seed=-1)


def test_the_extras_are_loaded_only_on_request_and_named_when_missing():
    script = """import sys, nucleum
extras = {"gymnasium", "pettingzoo", "pyspiel"}
nucleum.VecGame(1), nucleum.bots
print(extras & {*sys.modules})
sys.modules.update(dict.fromkeys(extras))
for call in "nucleum.envs.gymnasium_env()", "nucleum.envs.pettingzoo_env()", \\
        "import nucleum.envs.openspiel":
    try:
        exec(call)
    except ImportError as error:
        print(str(error).split()[-1])"""
    assert python("-c", script).split() == ["set()", '".[rl]"', '".[rl]"', '".[openspiel]"']


@pytest.mark.parametrize("kind", [GreedyBot, RandomBot])
def test_a_built_in_opponent_plays_as_it_does_through_choose(kind):
    class Asked(kind):
        pass

    # The replaced actions show that both use up the episode's generator alike.
    envs = [gymnasium_env(bot(5), players=3, masked_out="random") for bot in (kind, Asked)]
    for env in envs:
        env.reset(seed=2)
        while not env.game.is_over:
            env.step(0)
    assert envs[0].game.history == envs[1].game.history
