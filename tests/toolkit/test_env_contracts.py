"""What the tools of each ecosystem expect of an environment: keywords, seeds, bounds and starts."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest

from nucleum import Game, InvalidData, InvalidOptions, VecGame
from nucleum.envs import gymnasium_env, gymnasium_vector_env, pettingzoo_env
from tests.api.games import facts
from tests.released.fixtures import RELEASES, read
from tests.toolkit.variants import every_variant


def vector_env(**options):
    return gymnasium_vector_env(2, **options)


each_kind = pytest.mark.parametrize("make", [gymnasium_env, pettingzoo_env, vector_env])
single_kinds = pytest.mark.parametrize("make", [gymnasium_env, pettingzoo_env])


def shown(env):
    return env.game(0) if callable(env.game) else env.game


def in_turn(turn, **options):
    game = Game(seed=1, **options)
    while game.turn < turn:
        game.apply(game.legal_actions()[-1])
    return game


@each_kind
@pytest.mark.parametrize(
    ("keyword", "words"),
    [
        ({"frameskip": 1}, "unexpected keyword argument 'frameskip'"),
        ({"from_pixels": False}, "unexpected keyword argument 'from_pixels'"),
        ({"render_mode": "depth_array"}, "render_mode must be"),
        ({"seed": 1}, "reset"),
    ],
)
def test_a_bad_keyword_is_a_type_error_too(make, keyword, words):
    with pytest.raises(TypeError, match=words) as raised:
        make(**keyword)
    assert isinstance(raised.value, InvalidOptions)


def test_it_stays_both_through_gymnasium_make():
    with pytest.raises(InvalidOptions, match="unexpected keyword argument 'frameskip'"):
        gymnasium.make("Nucleum-v0", frameskip=1)


@pytest.mark.parametrize("make", [gymnasium_env, vector_env])
def test_an_unseeded_start_is_repeated_by_the_seed_that_it_reports(make):
    env = make()
    first, _ = env.reset()
    before = shown(env).seed
    again, _ = env.reset(seed=env.np_random_seed)
    assert (first == again).all()
    assert shown(env).seed == before


@each_kind
def test_seeds_of_any_size_and_type_differ(make):
    env, seeds = make(), set()
    for seed in (np.int64(5), 2**64 + 5, 2**127 + 5):
        env.reset(seed=seed)
        seeds.add(shown(env).seed)
    assert len(seeds) == 3
    for bad in (-1, 1.5, True, "1"):
        with pytest.raises(InvalidOptions, match="seed must be"):
            env.reset(seed=bad)


@each_kind
def test_copies_of_a_new_environment_deal_different_games(make):
    env = make()
    twin = copy.deepcopy(env)
    env.reset(), twin.reset()
    assert shown(env).seed != shown(twin).seed


@single_kinds
def test_a_series_does_not_depend_on_the_play(make):
    def second_deal(steps):
        env = make(masked_out="random")
        env.reset(seed=1)
        for _ in range(steps):
            env.step(0)
        env.reset()
        return facts(env.game)

    assert second_deal(0) == second_deal(7) == second_deal(30)


def test_a_seed_gives_a_stored_environment_a_series_like_any_other():
    stored = pickle.loads(read(RELEASES[0] / "pickles" / "gymnasium.pickle"))
    new = gymnasium_env(["greedy", "random"], players=3, revision=1)
    for env, steps in (stored, 30), (new, 0):
        env.reset(seed=1)
        for _ in range(steps):
            env.step(env.game.legal_actions()[-1])
        env.reset()
    assert stored.game.history == new.game.history


@every_variant
@pytest.mark.parametrize("greedy", [False, True])
def test_whole_games_stay_within_the_bounds_without_being_capped(options, greedy):
    highest = gymnasium_env(**options).observation_space.high
    vec, most = VecGame(32, seed=1, reuse=True, **options), np.zeros_like(highest)
    for _ in range(1500):
        vec.step(vec.greedy_actions() if greedy else vec.sample_actions())
        most = np.maximum(most, vec.observations.max(axis=0))
    layout = vec.observation_layout.items()
    assert [name for name, part in layout if (most[part] > highest[part]).any()] == []
    assert vec.final_game(0) is not None


def test_flags_end_at_1_and_rescaling_keeps_values_apart():
    env = gymnasium_env()
    seen, _ = env.reset(seed=1)
    space, layout = env.observation_space, env.game.observation_layout
    assert set(space.high[layout["railways"]]) == {1}
    assert set(space.high[layout["thaler"]]) == {512 / 16}
    scaled = gymnasium.wrappers.RescaleObservation(env, np.float32(-1), np.float32(1))
    cells = scaled.reset(seed=1)[0]
    assert np.allclose((cells + 1) / 2 * space.high, seen, atol=1e-4)


def test_an_amount_beyond_its_bound_is_shown_at_the_bound():
    position = in_turn(4).to_dict()
    position["players"][0]["thaler"] = 9000
    env = gymnasium_env(seat=0)
    seen, _ = env.reset(seed=1, options={"position": position})
    assert seen in env.observation_space
    assert seen[env.game.observation_layout["thaler"]][0] == 32
    assert env.game.players[0].thaler == 9000


@single_kinds
@pytest.mark.parametrize("form", [Game.to_dict, Game.clone])
def test_an_episode_starts_from_a_position_with_luck_from_the_seed(make, form):
    game, env, seeds = in_turn(5), make(max_turns=9), []
    for seed in (1, 2, 1):
        env.reset(seed=seed, options={"position": form(game)})
        assert (env.game.position, env.game.history) == (game.position, [])
        seeds.append(env.game.seed)
    assert seeds[0] == seeds[2] != seeds[1]
    assert env.game.options.max_turns == 9
    env.reset()
    assert env.game.turn <= 1


def test_the_agent_takes_the_seat_that_decides_there_unless_its_seat_is_fixed():
    game = in_turn(5)
    assert game.current_player == 1
    assert {gymnasium_env().reset(options={"position": game})[1]["seat"] for _ in range(9)} == {1}
    env = gymnasium_env(seat=0)
    assert env.reset(options={"position": game})[1]["seat"] == env.game.current_player == 0
    with pytest.raises(InvalidOptions, match="ended before seat 0 could decide"):
        gymnasium_env(seat=0, max_turns=6).reset(seed=1, options={"position": game})


@single_kinds
def test_an_unfit_position_changes_nothing(make):
    env, twin = make(max_turns=9), make(max_turns=9)
    env.reset(seed=1), twin.reset(seed=1)
    for position, error, words in (
        (in_turn(2, players=3), InvalidOptions, "differ in players"),
        (in_turn(2, players=1), InvalidOptions, "differ in players, barons"),
        (in_turn(9), InvalidOptions, "over, in turn 9"),
        ("turn 5", InvalidOptions, "a position is a Game"),
        ({"players": 7}, InvalidData, "players"),
    ):
        with pytest.raises(error, match=words):
            env.reset(seed=2, options={"position": position})
    assert facts(env.game) == facts(twin.game)
    env.reset(), twin.reset()
    assert facts(env.game) == facts(twin.game)


@each_kind
def test_an_option_that_reset_does_not_use_is_named(make):
    with pytest.warns(UserWarning, match="postion"):
        make().reset(options={"postion": in_turn(2)})


def test_the_vector_environment_says_where_positions_work():
    with pytest.raises(InvalidOptions, match="make_vec"):
        vector_env().reset(options={"position": in_turn(2)})
