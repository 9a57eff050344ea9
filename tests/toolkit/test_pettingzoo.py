import pickle
from collections import Counter

import pytest
from pettingzoo.test import api_test, seed_test

from nucleum import IllegalAction, InvalidOptions
from nucleum.bots import GreedyBot
from nucleum.envs import pettingzoo_env
from tests.toolkit.variants import each_reward, every_variant, final_rewards


def play(env):
    """Each agent's rewards in order, and how it left."""
    bot, paid, endings = GreedyBot(0), {agent: [] for agent in env.agents}, Counter()
    for agent in env.agent_iter():
        _, reward, terminated, truncated, _ = env.last(observe=False)
        paid[agent].append(reward)
        if terminated or truncated:
            endings[agent, terminated, truncated] += 1
        env.step(None if terminated or truncated else bot.choose(env.game))
    return paid, endings


# The checker exempts its own games with masks from these two by name.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
@pytest.mark.filterwarnings("ignore:reset uses only the option")
@every_variant
def test_the_checkers_pass(options, capsys):
    api_test(pettingzoo_env(max_turns=16, **options), num_cycles=500)
    seed_test(lambda: pettingzoo_env(max_turns=16, **options))
    assert "Passed API test" in capsys.readouterr().out


@every_variant
@each_reward
def test_every_agent_gets_its_final_reward_once(options, reward):
    env = pettingzoo_env(reward=reward, **options)
    env.reset(seed=1)
    paid, endings = play(env)
    assert [*paid] == [f"player_{seat}" for seat in range(options["players"])]
    for rewards, due in zip(paid.values(), final_rewards(env.game, reward), strict=False):
        assert rewards == [0] * (len(rewards) - 1) + [due]
    assert endings == {(agent, True, False): 1 for agent in paid}


def test_the_turn_cap_truncates_and_pays_by_score():
    env = pettingzoo_env(players=3, max_turns=9)
    env.reset(seed=1)
    paid, endings = play(env)
    assert endings == {(agent, False, True): 1 for agent in paid}
    assert [sum(rewards) for rewards in paid.values()] == env.game.returns()
    for action, cause in ((0, "over: call reset"), (None, "None is only for")):
        with pytest.raises(IllegalAction, match=cause):
            env.step(action)


def test_each_agent_sees_its_side_and_only_the_one_to_act_has_actions():
    env = pettingzoo_env(players=3, experiments=("A", "B", "C"), render_mode="ansi")
    env.reset(seed=1)
    for seat, agent in enumerate(env.agents):
        seen = env.observe(agent)
        assert (seen["observation"] == env.game.observe(seat)).all()
        legal = seen["action_mask"].nonzero()[0].tolist()
        assert legal == (env.game.legal_actions() if seat == 0 else [])
        assert env.infos[agent]["scores"].tolist() == env.game.scores()
    assert env.render() == str(env.game)
    with pytest.raises(InvalidOptions, match="no agent 'player_3'"):
        env.observe("player_3")


def test_a_masked_out_action_is_refused_unless_it_may_be_replaced():
    strict, lenient = pettingzoo_env(), pettingzoo_env(masked_out="random")
    for env in (strict, lenient):
        env.reset(seed=1)
    agent, recharge = strict.agent_selection, strict.game.parse_action("recharge")
    for action in (recharge, None):
        with pytest.raises(IllegalAction):
            strict.step(action)
    assert (strict.game.history, strict.agent_selection) == ([], agent)
    lenient.step(recharge)
    assert lenient.game.history[0] in strict.game.legal_actions()
    assert [name for name, info in lenient.infos.items() if info["masked_out"]] == [agent]


def test_a_seed_fixes_a_series_of_games_and_a_pickle_goes_on_with_it():
    env = pettingzoo_env()
    env.reset(seed=1)
    first, twin = env.game.seed, pickle.loads(pickle.dumps(env))
    assert play(twin) == play(env)
    env.reset()
    twin.reset()
    assert twin.game.seed == env.game.seed != first
    env.reset(seed=1)
    assert env.game.seed == first
