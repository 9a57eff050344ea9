"""`Planner`: the expert's search with the caller's evaluator."""

import itertools
import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import nucleum
from nucleum import Game, IllegalAction, InvalidOptions, NucleumError, Planner, oracle
from nucleum.bots import GreedyBot
from tests.api.test_interrupts import interrupted
from tests.api.turns import VARIANTS
from tests.expert.games import greedy_game, margin, start_of_turn
from tests.expert.test_bot import best_margin


def scores(leaves):
    return leaves.scores


def starts(*turns):
    return [start_of_turn(greedy_game(), turn) for turn in turns]


def batches(planner):
    """Finishes the search with the scores so far, and gives all its leaves."""
    seen = []
    planner.run(lambda leaves: seen.append(leaves) or leaves.scores)
    return seen


def result(planner):
    return planner.turns, planner.margins.tolist()


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_turn_is_legal_and_ends_where_those_of_legal_turns_do(variant):
    game, greedy, games = Game(seed=4, **VARIANTS[variant]), GreedyBot(1), []
    while not game.is_over:
        games.append(game.clone())
        game.apply(greedy.choose(game))
    games, listed = games[:3] + games[3::9] + games[-2:], 0
    planner = Planner(games, 320).run(scores)
    assert planner.margins.shape == (len(games), game.num_seats)
    for game, turn in zip(games, planner.turns, strict=True):
        reached, turns = game.after(turn).key(), game.legal_turns(150)
        assert game.after(turn.text).key() == reached
        if turns.complete:
            assert reached in {game.after(each).key() for each in turns}
            listed += 1
    assert listed >= 4


@pytest.mark.parametrize("seed", [1, 2])
def test_the_last_turn_is_the_best_that_there_is_and_needs_no_evaluator(seed):
    game = start_of_turn(greedy_game(2, seed), greedy_game(2, seed).turn - 1)
    planner, seat = Planner([game], 50_000_000), game.current_player
    assert planner.leaves() is None
    assert planner.margins[0, seat] == best_margin(game, seat)
    game.apply_turn(planner.turns[0])
    assert best_margin(game, seat) == planner.margins[0, seat]
    assert not game.is_over or margin(game, seat) == planner.margins[0, seat]


@pytest.mark.parametrize("turn", [4, 5])
def test_the_answers_count_from_seat_0_and_decide_the_turn(turn):
    (game,) = starts(turn)
    seat, column = game.current_player, nucleum.features(game).names.index("thaler.up_to_30")

    def thaler(sign):
        after = game.clone()
        while after.turn == game.turn:
            planner = Planner([after], 120).run(lambda ends: sign * ends.features[:, :, column])
            after.apply_turn(planner.turns[0])
        return after.players[seat].thaler

    assert thaler(1) > game.players[seat].thaler > thaler(-1)


def test_margins_are_leads_over_the_best_other_seat():
    planner = Planner([Game(players=3, seed=1)], 1200)
    planner.run(lambda leaves: np.tile([110, 100, 70], (len(leaves), 1)))
    np.testing.assert_allclose(planner.margins, [[10, -10, -40]], atol=1e-3)


@pytest.mark.parametrize("inputs", ["features", "observations"])
def test_leaves_show_what_the_game_shows_after_that_turn(inputs):
    games, checked = starts(*range(2, 32, 2)), 0
    planner = Planner(games, 1, inputs=inputs)
    (leaves,) = batches(planner)
    assert leaves.game.tolist() == list(range(len(games)))
    assert (leaves.observations if inputs == "features" else leaves.features) is None
    for row, (game, turn) in enumerate(zip(games, planner.turns, strict=True)):
        after = game.after(turn)
        if after.turn > game.turn:
            checked += 1
            seen = [after.observe(seat) for seat in range(2)]
            expected = nucleum.features(after).values[0] if inputs == "features" else seen
            np.testing.assert_array_equal(getattr(leaves, inputs)[row], expected)
            assert leaves.scores[row].tolist() == after.scores()
    assert checked >= 3


def test_one_game_has_few_and_large_batches():
    rows = [[*map(len, batches(Planner([game])))] for game in starts(6, 13, 20, 27)]
    assert all(len(each) <= 10 and sum(each) <= 1200 for each in rows)
    assert np.median(np.concatenate(rows)) > 80


def test_many_games_come_in_batches_of_a_bounded_size():
    planner = Planner(starts(12) * 300, 100)
    sizes = [*map(len, batches(planner))]
    assert 4000 < max(sizes) <= 8192 < sum(sizes) / 2
    assert all(turn.actions for turn in planner.turns)


def test_neither_threads_nor_the_real_draws_change_anything():
    games = starts(*range(0, 40, 4))
    one = Planner(games, 400, seed=3)
    many = Planner([game.clone(seed=9) for game in games], 400, seed=3, threads=3)
    for ours, theirs in zip(batches(one), batches(many), strict=True):
        np.testing.assert_array_equal(ours.features, theirs.features)
    assert result(one) == result(many) != result(Planner(games, 400, seed=4).run(scores))


def test_the_games_are_copied():
    games = starts(5, 9)
    planner = Planner(games, 100)
    games[0].apply(games[0].legal_actions()[0])
    assert result(planner.run(scores)) == result(Planner(starts(5, 9), 100).run(scores))


def test_padding_gives_powers_of_two_and_changes_no_result():
    plain, padded = (Planner(starts(5, 9), 400, pad=pad) for pad in (False, True))
    for ours in batches(plain):
        leaves = padded.leaves()
        assert len(leaves) in [2**n for n in range(5, 10)]
        picked = np.minimum(np.arange(len(leaves)), len(ours) - 1)
        np.testing.assert_array_equal(leaves.features, ours.features[picked])
        leaves.scores[len(ours) :] = np.nan
        padded.backup(leaves.scores)
    assert padded.leaves() is None
    assert result(padded) == result(plain)


def with_last(value):
    return lambda good: np.append(good.ravel()[:-1], value).reshape(good.shape)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda good: good[1:], r"shape \(\d+, 2\), with a row for each leaf"),
        (lambda good: good[:, 0], "a column for each seat"),
        (lambda good: None, "must be an array of real numbers"),
        (lambda good: good.astype(complex), "must be an array of real numbers"),
        (with_last(np.nan), r"expected\[\d+, 1\] is NaN"),
        (with_last(1e300), r"expected\[\d+, 1\] is inf"),
        (with_last(-2e9), "within ±1e9"),
    ],
)
def test_a_bad_answer_is_refused_and_changes_nothing(spoil, cause):
    planner = Planner(starts(5, 9), 400)
    while (leaves := planner.leaves()) is not None:
        with pytest.raises(InvalidOptions, match=cause):
            planner.backup(spoil(leaves.scores))
        np.testing.assert_array_equal(planner.leaves().features, leaves.features)
        planner.backup(leaves.scores.tolist())
    assert result(planner) == result(Planner(starts(5, 9), 400).run(scores))


def test_calls_out_of_order():
    planner = Planner(starts(5), 50)
    with pytest.raises(NucleumError, match="no leaves wait"):
        planner.backup([[0, 0]])
    planner.backup(answer := planner.leaves().scores)
    with pytest.raises(NucleumError, match="no leaves wait"):
        planner.backup(answer)
    with pytest.raises(NucleumError, match="has not finished"):
        result(planner)
    with pytest.raises(TypeError, match="cannot be pickled"):
        pickle.dumps(planner)
    with pytest.raises(InvalidOptions, match="evaluate must be a function"):
        planner.run(None)


def test_it_goes_on_after_ctrl_c():
    games = starts(8, 12, 16, 20) * 12
    planner = Planner(games)
    with interrupted():
        planner.run(scores)
    assert result(planner.run(scores)) == result(Planner(games).run(scores))


def test_planners_run_side_by_side_on_python_threads():
    with ThreadPoolExecutor(3) as pool:
        found = list(pool.map(lambda _: result(Planner(starts(9), 400).run(scores)), range(3)))
    assert found[0] == found[1] == found[2]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"games": []}, "one or more nucleum.Game"),
        ({"games": Game(seed=1)}, "one or more nucleum.Game"),
        ({"games": [oracle.Game(seed=1)]}, "one or more nucleum.Game"),
        ({"games": [Game(seed=1), Game(players=3, seed=1)]}, r"games\[1\] has another spec_id"),
        ({"games": itertools.repeat(Game(seed=1))}, "at most 100,000 games"),
        ({"nodes": 0}, "nodes must be a whole number from 1"),
        ({"nodes": 10**8 + 1}, "nodes must be a whole number from 1"),
        ({"threads": 0}, "threads must be"),
        ({"seed": "a"}, "seed"),
        ({"inputs": "pixels"}, "inputs"),
        ({"pad": 64}, "pad"),
    ],
)
def test_bad_arguments(arguments, cause):
    with pytest.raises(InvalidOptions, match=cause):
        Planner(**{"games": [Game(seed=1)]} | arguments)


def test_a_game_in_which_no_seat_decides():
    for game in greedy_game(), Game(seed=1, chance="explicit"):
        with pytest.raises(IllegalAction, match=r"nothing to choose in games\[1\]"):
            Planner([Game(seed=1), game])
