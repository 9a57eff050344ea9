"""Each `dtype` and `reuse` of `VecGame` shows what a fresh `observe` does."""

import gc

import numpy as np
import pytest

from nucleum import Game, IllegalAction, InvalidOptions, VecGame, observe_many
from tests.toolkit.variants import as_bytes, every_variant, real_game

ARRAYS = ("observations", "masks", "current_player", "rewards", "terminated", "truncated")
MODES = [(reuse, dtype) for reuse in (False, True, "read_only") for dtype in (np.float32, np.uint8)]


def assert_shows(vec, observations, others):
    expected = as_bytes(observations) if vec.dtype == np.uint8 else observations
    assert vec.observations.dtype == vec.dtype
    assert np.array_equal(vec.observations, expected)
    for name, array in others.items():
        assert np.array_equal(getattr(vec, name), array), name


@every_variant
def test_every_mode_equals_a_fresh_observation(options):
    rows, random = 9, np.random.default_rng(1)
    vecs = [
        VecGame(rows, 3, 1 + number % 3, reuse, dtype=dtype, **options)
        for number, (reuse, dtype) in enumerate(MODES)
    ]
    first, ended = vecs[0], 0
    games = [real_game(first, row) for row in range(rows)]
    for step in range(900):
        if step in (20, 45):
            for vec in vecs:
                vec.reset(None if step == 20 else 8)
            games = [real_game(first, row) for row in range(rows)]
        actions = [random.choice(game.legal_actions()) for game in games]
        for vec in vecs:
            vec.step(actions)
        for row, game in enumerate(games):
            seat = game.current_player
            game.apply(actions[row])
            if game.is_over:
                for vec in vecs:
                    last = game.observe(seat, dtype=vec.dtype)
                    assert vec.final_observations.dtype == vec.dtype
                    assert np.array_equal(vec.final_observations[row], last)
                games[row], ended = real_game(first, row), ended + 1
        fresh = np.array([game.observe(game.current_player) for game in games])
        others = {name: getattr(first, name) for name in ARRAYS[2:]}
        others["masks"] = np.array([game.legal_mask() for game in games])
        for vec in vecs:
            assert_shows(vec, fresh, others)
    assert ended


@pytest.mark.parametrize(("reuse", "dtype"), MODES)
def test_a_cell_may_pass_what_a_byte_holds_and_fall_back(reuse, dtype):
    """Seats that only Recharge get rich, and the game goes on until its cap."""
    vec = VecGame(1, reuse=reuse, dtype=dtype, players=3, max_turns=700, experiments="random")
    game, recharge, highest = real_game(vec, 0), vec.game(0).parse_action("recharge"), 0
    turn = vec.observation_layout["turn"].start
    while not vec.truncated[0]:
        legal = game.legal_actions()
        action = recharge if recharge in legal else legal[0]
        vec.step([action])
        game.apply(action)
        game = real_game(vec, 0) if game.is_over else game
        fresh = game.observe(game.current_player)
        assert fresh[turn] == game.turn / 16
        assert_shows(vec, fresh[None], {})
        highest = max(highest, fresh[vec.observation_layout["thaler"]].max())
    assert highest > 256 / 16


@pytest.mark.parametrize("dtype", [np.float32, np.uint8])
@pytest.mark.parametrize("name", ARRAYS)
def test_a_read_only_array_cannot_be_written_or_unlocked(name, dtype):
    vec = VecGame(2, reuse="read_only", dtype=dtype)
    array = getattr(vec, name)
    for view in (array, array[:1], np.asarray(array.base)):
        with pytest.raises(ValueError, match="read-only"):
            view[...] = 1
        with pytest.raises(ValueError, match="WRITEABLE"):
            view.setflags(write=True)
    assert not isinstance(array.base, np.ndarray)
    assert memoryview(array).readonly
    vec.step(vec.sample_actions())
    assert getattr(vec, name) is array
    held = array.copy()
    del vec
    gc.collect()
    assert np.array_equal(array, held)


def test_a_refused_step_leaves_read_only_arrays_true():
    vec, twin = VecGame(3, reuse="read_only"), VecGame(3)
    for _ in range(20):
        actions = twin.sample_actions()
        with pytest.raises(IllegalAction, match=r"^game 2: "):
            vec.step([*actions[:2], -1])
        vec.step(actions)
        twin.step(actions)
        assert_shows(vec, twin.observations, {"masks": twin.masks})


def test_the_caller_may_edit_reused_bytes():
    vec, twin = VecGame(2, reuse=True, dtype="uint8"), VecGame(2)
    vec.observations[:], vec.masks[:] = 9, True
    actions = twin.sample_actions()
    vec.step(actions)
    twin.step(actions)
    assert_shows(vec, twin.observations, {"masks": twin.masks})


@pytest.mark.parametrize("dtype", [np.float64, np.int8, ">f4", "bytes!", 3, [1]])
def test_another_dtype_is_refused(dtype):
    for call in (lambda: VecGame(1, dtype=dtype), lambda: Game(2).observe(0, dtype=dtype)):
        with pytest.raises(InvalidOptions, match="dtype must be float32 or uint8"):
            call()


@pytest.mark.parametrize("reuse", ["readonly", None, np.ones(2)])
def test_another_way_to_reuse_is_refused(reuse):
    with pytest.raises(InvalidOptions, match="reuse must be True, False or 'read_only'"):
        VecGame(1, reuse=reuse)


@every_variant
@pytest.mark.parametrize("opponents", [None, "greedy"])
def test_rows_follow_well_played_games(options, opponents):
    """Greedy builds, energizes and unlocks what random play seldom does."""
    vecs = [
        VecGame(4, 5, reuse="read_only", dtype=dtype, opponents=opponents, **options)
        for dtype in (np.float32, np.uint8)
    ]
    first, ended = vecs[0], 0
    while ended < first.n:
        actions = first.greedy_actions()
        for vec in vecs:
            vec.step(actions)
        fresh = observe_many([real_game(first, row) for row in range(first.n)])
        for vec in vecs:
            assert_shows(vec, fresh, {})
        ended += first.terminated.sum()
