import gymnasium
import numpy as np
import pygame
import pytest

from nucleum.envs import gymnasium_env, gymnasium_vector_env, pettingzoo_env
from tests.toolkit.variants import BOTH

single_kinds = pytest.mark.parametrize("make", [gymnasium_env, pettingzoo_env])


def window():
    return pygame.surfarray.array3d(pygame.display.get_surface()).swapaxes(0, 1)


@single_kinds
@pytest.mark.parametrize("options", [{"players": 1}, {"players": 4, **BOTH}])
def test_frames_have_one_size_and_follow_the_game(make, options):
    env = make(render_mode="rgb_array", **options)
    env.reset(seed=1)
    first = env.render()
    env.step(env.game.legal_actions()[0])
    second = env.render()
    assert first.shape == second.shape == (960, 960, 3)
    assert first.dtype == np.uint8
    assert (first != second).any()
    assert len(np.unique(first.reshape(-1, 3)[::97], axis=0)) > 100, "it is more than a few blots"


@single_kinds
def test_the_window_shows_each_step_unasked(make, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    env, twin = make(render_mode="human"), make(render_mode="rgb_array")
    for each in (env, twin):
        each.reset(seed=1)
        each.step(each.game.legal_actions()[0])
    assert (window() == twin.render()).all()
    assert env.render() is None
    env.close()
    assert not pygame.display.get_init()


def test_the_vector_environment_has_a_frame_for_each_row_and_a_window_for_the_first(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    envs, twin = (gymnasium_vector_env(2, render_mode=mode) for mode in ("human", "rgb_array"))
    envs.reset(seed=1), twin.reset(seed=1)
    first, second = twin.render()
    assert (window() == first).all()
    assert (first != second).any()
    envs.close()


def test_gymnasium_collects_frames_by_id():
    env = gymnasium.make("Nucleum-v0", render_mode="rgb_array_list")
    env.reset(seed=1)
    assert [frame.shape for frame in env.render()] == [(960, 960, 3)]
