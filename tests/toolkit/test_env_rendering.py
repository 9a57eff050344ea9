import io
import itertools
import math
import pickle
from functools import partial

import gymnasium
import numpy as np
import pygame
import pytest
import resvg_py
from PIL import Image

from nucleum import Game
from nucleum.bots import GreedyBot
from nucleum.envs import gymnasium_env, gymnasium_vector_env, pettingzoo_env
from nucleum.render.svg import picture_of
from nucleum.render.svg.canvas import Canvas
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


def positions(every, **options):
    game, bot = Game(seed=3, **options), GreedyBot(0)
    while not game.is_over:
        if len(game.history) % every == 0:
            yield game.clone()
        game.apply(bot.choose(game))


@pytest.mark.parametrize("options", [{"players": 1}, {"players": 4, **BOTH}])
def test_a_frame_shows_the_svg_picture(options):
    game = [*positions(100, **options)][-1]
    svg = game.to_svg()
    whole = Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg))).convert("RGB")
    width, height = (math.ceil(960 * side / max(whole.size)) for side in whole.size)
    expected = np.array(whole.resize((width, height), Image.Resampling.HAMMING), int)
    frame = Canvas(960).frame(picture_of(game))
    # Where an edge is smoothed, a part that is drawn alone rounds differently.
    difference = abs(frame[:height, :width] - expected)
    assert difference.mean() < 0.05
    assert difference.max() < 32
    assert (frame[height:] == expected[0, 0]).all() and (frame[:, width:] == expected[0, 0]).all()


def test_a_frame_does_not_depend_on_those_before_it():
    canvas, heights = Canvas(960), set()
    for index, game in enumerate(itertools.islice(positions(2), 20, 50)):
        picture = picture_of(game)
        frame = canvas.frame(picture)
        heights.add(picture.height)
        if index % 5 == 4:
            assert (frame == Canvas(960).frame(picture)).all()
        frame.fill(0)
    assert len(heights) > 1, "the scale has changed too"


@pytest.mark.parametrize("make", [gymnasium_env, partial(gymnasium_vector_env, 1)])
def test_a_pickle_holds_no_pixels(make):
    env = make(render_mode="rgb_array")
    env.reset(seed=1)
    frame, stored = env.render(), pickle.dumps(env)
    assert len(stored) < 500_000
    assert np.array_equal(pickle.loads(stored).render(), frame)
