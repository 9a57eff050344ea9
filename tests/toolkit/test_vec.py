import os
from types import SimpleNamespace

import numpy as np
import pytest

from nucleum import Game, IllegalAction, InvalidOptions, VecGame
from nucleum.bots import GreedyBot
from tests.api.games import facts, python
from tests.toolkit.variants import each_reward, every_variant, final_rewards, real_game

ARRAYS = ("observations", "masks", "current_player", "rewards", "terminated", "truncated")


def snapshot(vec):
    names = (*ARRAYS, "final_observations", "final_scores")
    return [getattr(vec, name).tobytes() for name in names]


def run(vec, steps):
    """Snapshots after each of so many random steps."""
    return [vec.step(vec.sample_actions()) or snapshot(vec) for _ in range(steps)]


@every_variant
@each_reward
def test_each_row_is_a_single_game_to_its_end_and_then_a_new_one(options, reward):
    vec, bot = VecGame(2, seed=1, reward=reward, **options), GreedyBot(0)
    vec.reset()
    games = [Game(seed=real_game(vec, row).seed, **options) for row in range(2)]
    seeds = {game.seed for game in games}
    assert vec.final_game(0) is None
    assert not (vec.final_scores.any() or vec.final_observations.any())
    while len(seeds) < 4:
        seats = [game.current_player for game in games]
        assert vec.current_player.tolist() == seats
        assert np.array_equal(vec.observations, [*map(Game.observe, games, seats)])
        assert np.array_equal(vec.masks, [game.legal_mask() for game in games])
        actions = [bot.choose(game) for game in games]
        vec.step(actions)
        for row, game in enumerate(games):
            game.apply(actions[row])
            assert (vec.terminated[row], vec.truncated[row]) == (game.is_over, False)
            if not game.is_over:
                assert not vec.rewards[row].any()
                continue
            assert vec.rewards[row].tolist() == pytest.approx(final_rewards(game, reward))
            assert vec.final_scores[row].tolist() == game.scores()
            assert np.array_equal(vec.final_observations[row], game.observe(seats[row]))
            assert facts(vec.final_game(row)) == facts(game)
            games[row] = Game(seed=real_game(vec, row).seed, **options)
            assert games[row].seed not in seeds
            seeds.add(games[row].seed)


def test_the_turn_cap_truncates_and_a_tie_shares_the_win():
    vec = VecGame(3, max_turns=2, experiments=("A", "C"))
    recharge = [vec.game(0).parse_action("recharge")] * 3
    vec.step(recharge)
    assert not vec.truncated.any()
    vec.step(recharge)
    assert vec.truncated.all() and not vec.terminated.any()
    assert (vec.rewards == 0.5).all()
    scores = vec.final_scores
    vec.step(recharge)
    assert not (vec.truncated.any() or vec.rewards.any())
    assert np.array_equal(vec.final_scores, scores)


@pytest.mark.parametrize("players", [1, 3])
def test_nothing_depends_on_threads_or_reuse(players):
    options = {"seed": 1, "players": players, "max_turns": 6}
    expected = run(VecGame(27, **options), 60)
    for threads, reuse in ((1, True), (2, False), (3, True), (16, False)):
        assert run(VecGame(27, threads=threads, reuse=reuse, **options), 60) == expected


def test_a_row_does_not_depend_on_the_others():
    few, many = VecGame(2, seed=1, max_turns=4), VecGame(5, seed=1, max_turns=4)
    run(few, 50), run(many, 50)
    assert facts(few.game(1)) == facts(many.game(1))


@pytest.mark.parametrize("reuse", [False, True])
def test_arrays_are_overwritten_only_on_request(reuse):
    vec = VecGame(4, reuse=reuse, max_turns=2)
    held = [getattr(vec, name) for name in ARRAYS]
    before = [array.copy() for array in held]
    run(vec, 20)
    vec.reset()
    assert [getattr(vec, name) is each for name, each in zip(ARRAYS, held, strict=True)] == [
        reuse
    ] * 6
    assert all(map(np.array_equal, held, before)) != reuse


def test_reset_deals_the_next_games_or_a_seeds_first():
    vec = VecGame(3, seed=5, max_turns=2)
    first = snapshot(vec)
    vec.reset()
    assert snapshot(vec) == first
    steps = run(vec, 30)
    vec.reset()
    assert vec.observations.tobytes() != first[0]
    assert vec.game(0).history == []
    vec.reset(seed=5)
    assert (snapshot(vec), run(vec, 30)) == (first, steps)
    assert snapshot(VecGame(3, seed=6, max_turns=2)) != first


@pytest.mark.parametrize("reuse", [False, True])
def test_one_bad_action_refuses_the_step_and_names_the_game(reuse):
    vec, twin = VecGame(4, threads=2, reuse=reuse), VecGame(4)
    assert run(vec, 5) == run(twin, 5)
    for bad in (int(vec.masks[2].argmin()), -1, vec.num_actions, 2**40):
        actions = vec.masks.argmax(axis=1)
        actions[2:] = bad, -1
        with pytest.raises(IllegalAction, match=r"^game 2: "):
            vec.step(actions)
    with pytest.raises(IllegalAction, match=r"^game 0: "):
        vec.step(np.full(4, 2**64 - 1, np.uint64))
    good = vec.masks.argmax(axis=1)
    wrong = [good[:3], good[None], good.astype(float), good > 0, None, 3, ["done"] * 4, [1, [2]]]
    for actions in (*wrong, [2**70] * 4):
        with pytest.raises(IllegalAction, match="one integer for each of 4 games"):
            vec.step(actions)
    assert snapshot(vec) == snapshot(twin)
    assert run(vec, 5) == run(twin, 5)


def test_any_integers_will_do_as_actions():
    forms = [list, tuple, np.uint16, lambda a: a.astype(">i4"), lambda a: np.repeat(a, 2)[::2]]
    vec, twin = VecGame(3), VecGame(3)
    for form in forms:
        actions = twin.sample_actions()
        twin.step(actions)
        vec.step(form(actions))
    assert snapshot(vec) == snapshot(twin)


@pytest.mark.parametrize("players", [1, 2])
def test_the_callers_changes_do_not_reach_the_games(players):
    vec, twin = VecGame(2, reuse=True, players=players), VecGame(2, players=players)
    vec.game(0).apply(vec.game(0).legal_actions()[0])
    vec.masks[:], vec.observations[:], vec.rewards[:] = True, 9, 9
    assert run(vec, 3) == run(twin, 3)
    vec.masks.flags.writeable = False
    with pytest.raises(InvalidOptions, match="writable"):
        vec.step(vec.sample_actions())
    assert facts(vec.game(0)) == facts(twin.game(0))


@pytest.mark.parametrize("done", [False, True])
def test_after_ctrl_c_the_arrays_show_the_games(done):
    """Python notices a signal just before the native step, or just after it."""
    vec, twin = VecGame(3), VecGame(3)
    batch, actions = vec._batch, twin.sample_actions()

    def interrupted(*arguments):
        if done:
            batch.step(*arguments)
            twin.step(actions)
        raise KeyboardInterrupt

    vec._batch = SimpleNamespace(step=interrupted)
    with pytest.raises(KeyboardInterrupt):
        vec.step(actions)
    vec._batch = batch
    assert snapshot(vec) == snapshot(twin)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_forked_child_goes_on_after_threads_were_used():
    script = """import os, signal, nucleum
vec, unused = nucleum.VecGame(8, threads=3), nucleum.VecGame(8, threads=3)
vec.step(vec.sample_actions())
if child := os.fork():
    assert os.waitpid(child, 0)[1] == 0
signal.alarm(100)
del unused
for _ in range(50):
    vec.step(vec.sample_actions())
print(vec.game(7).key())"""
    child, parent = python("-c", script).split()
    assert child == parent


def test_bad_options_and_calls():
    bad = {"n": 0, "seed": -1, "threads": 0, "reuse": 1, "reward": "vp", "chance": "explicit"}
    for name, value in (bad | {"players": 5, "colour": 1}).items():
        with pytest.raises(InvalidOptions, match=name):
            VecGame(**{"n": 2, name: value})
    vec = VecGame(2)
    for call in (vec.game, vec.final_game, vec.reset):
        with pytest.raises(InvalidOptions, match="must be a whole number"):
            call(-1)
