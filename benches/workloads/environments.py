"""The environments and `VecGame`, as a training loop uses them."""

import itertools
import random
from collections.abc import Callable
from typing import Any

import numpy as np

import nucleum
from nucleum.bots import GreedyBot
from nucleum.envs import gymnasium_env, gymnasium_vector_env, pettingzoo_env

Work = Callable[[], int]

TARGETS = {"gymnasium_step": 2.5, "pettingzoo_step": 2.5, "openspiel_tensor": 5, "rgb_frame": 10}

_ROWS = 256
_SETTLING_STEPS = 300


def gymnasium_step(size: int) -> Work:
    """A Gymnasium step"""
    return _gymnasium_steps(gymnasium_env(), 32 * size)


def gymnasium_step_large(size: int) -> Work:
    """A Gymnasium step: four players, both expansions, rewards by score"""
    options = {"players": 4, "expansions": ["australia", "eri"], "reward": "score"}
    return _gymnasium_steps(gymnasium_env(**options), 12 * size)


def gymnasium_reset(size: int) -> Work:
    """A Gymnasium reset"""
    env = gymnasium_env()
    env.reset(seed=0)
    return _repeated(env.reset, 1500 * size)


def pettingzoo_step(size: int) -> Work:
    """A PettingZoo step, with last()"""
    env = pettingzoo_env()
    actions = _greedy_actions(env)

    def work() -> int:
        for _ in range(20 * size):
            env.reset(seed=0)
            for action in actions:
                env.last()
                env.step(action)
        return 20 * size * len(actions)

    return work


def openspiel_tensor(size: int) -> Work:
    """OpenSpiel's observation_tensor"""
    states = itertools.cycle(_openspiel_states())
    return _repeated(lambda: next(states).observation_tensor(), 2000 * size)


def openspiel_loop(size: int) -> Work:
    """OpenSpiel's legal_actions and apply_action"""
    game, choice = _openspiel_game(), random.Random(0).choice

    def work() -> int:
        actions = 0
        for _ in range(30 * size):
            state = game.new_initial_state()
            while not state.is_terminal():
                state.apply_action(choice(state.legal_actions()))
            actions += state.move_number()
        return actions

    return work


def rgb_frame(size: int) -> Work:
    """An rgb_array frame after each Gymnasium step"""
    env, bot = gymnasium_env(render_mode="rgb_array"), GreedyBot(0)
    env.reset(seed=0)
    env.render()

    def work() -> int:
        # Steps differ in how much they redraw, so one frame alone would be no measure.
        for _ in range(4 * size):
            _, _, terminated, truncated, _ = env.step(bot.choose(env.game))
            if terminated or truncated:
                env.reset()
            env.render()
        return 4 * size

    return work


def gymnasium_vector_step(size: int) -> Work:
    """A row of a Gymnasium vector step"""
    envs = gymnasium_vector_env(_ROWS * size)
    envs.reset(seed=0)
    return _rows(lambda: envs.step(envs.greedy_actions()), _ROWS * size)


def gymnasium_vector_step_small(size: int) -> Work:
    """A row of a Gymnasium vector step of 8 games"""
    envs = gymnasium_vector_env(8 * size)
    envs.reset(seed=0)
    return _repeated(lambda: envs.step(envs.greedy_actions()), 1500, 8 * size)


def vec_step(size: int) -> Work:
    """A row of a VecGame step, with default settings"""
    vec = nucleum.VecGame(_ROWS * size, players=4)
    return _rows(lambda: vec.step(vec.sample_actions()), vec.n)


def vec_step_read_only(size: int) -> Work:
    """A row of a VecGame step, read-only in uint8"""
    vec = nucleum.VecGame(_ROWS * size, reuse="read_only", players=4, dtype=np.uint8)
    return _rows(lambda: vec.step(vec.sample_actions()), vec.n)


def observe(size: int) -> Work:
    """Game.observe"""
    games = itertools.cycle(_positions())
    return _repeated(lambda: next(games).observe(0), 80_000 * size)


def observe_many(size: int) -> Work:
    """A row of observe_many"""
    games = list(itertools.islice(itertools.cycle(_positions()), _ROWS * size))
    return _repeated(lambda: nucleum.observe_many(games), 300, len(games))


def _repeated(call: Callable[[], object], times: int, units: int = 1) -> Work:
    def work() -> int:
        for _ in range(times):
            call()
        return times * units

    return work


def _rows(step: Callable[[], object], rows: int) -> Work:
    """Steps of a batch, once its games are past their first turns."""
    _repeated(step, _SETTLING_STEPS)()
    return _repeated(step, 150, rows)


def _greedy_actions(env: Any) -> list[np.int64]:
    """The agent's actions in the episode of seed 0, of the type that a policy gives."""
    bot, actions = GreedyBot(0), []
    env.reset(seed=0)
    while not env.game.is_over:
        actions.append(np.int64(bot.choose(env.game)))
        env.step(actions[-1])
    return actions


def _gymnasium_steps(env: Any, episodes: int) -> Work:
    actions = _greedy_actions(env)

    def work() -> int:
        for _ in range(episodes):
            env.reset(seed=0)
            for action in actions:
                env.step(action)
        return episodes * len(actions)

    return work


def _positions() -> list[nucleum.Game]:
    game, bot, positions = nucleum.Game(4, seed=0), GreedyBot(0), []
    while not game.is_over:
        positions.append(game.clone())
        game.apply(bot.choose(game))
    return positions[::8]


def _openspiel_game() -> Any:
    import pyspiel

    import nucleum.envs.openspiel  # noqa: F401 (registers the game)

    return pyspiel.load_game("python_nucleum")


def _openspiel_states() -> list[Any]:
    """Decisions from all through a game of Greedy's."""
    state, bot, states = _openspiel_game().new_initial_state(), GreedyBot(0), []
    choice = random.Random(0).choice
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(choice(state.legal_actions()))
        else:
            states.append(state.clone())
            state.apply_action(bot.choose(state.game))
    return states[::8]
