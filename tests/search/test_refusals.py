"""A bad call of a search is a clear error, after which the search goes on as it would have."""

import itertools

import numpy as np
import pytest

from nucleum import (
    Game,
    IllegalAction,
    InvalidOptions,
    NucleumError,
    Search,
    afterstates,
    observe_many,
    oracle,
)
from tests.api.games import played
from tests.search.evaluators import RESULTS, arbitrary, results, spread


def changed(array, value):
    array = array.astype(float)
    array[2, 1] = value
    return array


def bad_answers(priors, values):
    for number in (np.nan, np.inf, -1, 1e300):
        yield changed(priors, number), values, r"priors\[2, 1\] is"
    for number in (np.nan, -np.inf, -0.1, 1.1):
        yield priors, changed(values, number), r"values\[2, 1\] is .* from 0 to 1"
    for cut in (priors[1:], priors[:, 1:], priors.T, priors[0], priors[None], 1):
        yield cut, values, r"priors must have the shape \(3, \d+\)"
    yield priors, values[:, 0], r"values must have the shape \(3, 2\), .* not \(3,\)"
    for junk in (None, "text", values * 1j, [[0.5, 0.5], [1]], values.astype(str)):
        yield priors, junk, "values must be an array of real numbers"


def test_refused_calls_change_nothing():
    games = spread({"players": 2}, 3)
    expected, search = results(Search(games, 6).run(arbitrary(2))), Search(games, 6)
    answer = np.ones((3, games[0].num_actions)), np.ones((3, 2))
    for batch in range(7):
        for call in (lambda: search.backup(*answer), lambda: search.leaf(0)):  # noqa: B023
            with pytest.raises(NucleumError, match=r"call leaves\(\) first"):
                call()
        answer = arbitrary(2)(search.leaves())
        with pytest.raises(NucleumError, match=r"call backup\(\)"):
            search.leaves()
        with pytest.raises(NucleumError, match="no results yet"):
            getattr(search, RESULTS[batch % 5])
        for priors, values, message in bad_answers(*answer):
            with pytest.raises(InvalidOptions, match=message):
                search.backup(priors, values)
        search.backup(*answer)
    assert search.leaves() is None
    with pytest.raises(NucleumError, match="no leaves wait"):
        search.backup(*answer)
    assert results(search) == expected


def test_run_goes_on_after_its_evaluator_fails():
    games, calls = spread({"players": 1}, 5), itertools.count()
    search = Search(games, 20)
    with pytest.raises(ZeroDivisionError):
        search.run(lambda leaves: 1 / (9 - next(calls)) and arbitrary(2)(leaves))
    with pytest.raises(InvalidOptions, match="must return a pair"):
        search.run(lambda leaves: leaves.masks)
    assert results(search.run(arbitrary(2))) == results(Search(games, 20).run(arbitrary(2)))


@pytest.mark.parametrize("call", [Search, afterstates, observe_many])
def test_unfit_games_and_common_arguments(call):
    game = Game(seed=1)
    for games in ([], game, None, [game, None], [oracle.Game()]):
        with pytest.raises(InvalidOptions, match="games must be a list"):
            call(games)
    with pytest.raises(InvalidOptions, match=r"games\[1\] has another spec_id"):
        call([game, Game(3)])
    for name, value in [("threads", 0), ("threads", 1.5), ("dtype", "int8"), ("dtype", "nonsense")]:
        with pytest.raises(InvalidOptions, match=f"{name} must be"):
            call([game], **{name: value})


def test_a_game_in_which_no_seat_decides():
    game = Game(seed=1)
    with pytest.raises(IllegalAction, match=r"games\[1\]: the game is over"):
        Search([game, played(Game(seed=1, max_turns=2))])
    for call in (Search, afterstates):
        with pytest.raises(IllegalAction, match=r"games\[1\]: chance decides now"):
            call([game, Game(chance="explicit")])


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *[("simulations", value) for value in (0, 10**9, 2.5, None)],
        *[("exploration", value) for value in (-1, np.nan, "1", True, 10**400)],
        ("seed", -1),
        ("method", "uct"),
        ("noise", 0.25),
        ("scores", 1),
        ("considered", 0),
        ("value_scale", np.inf),
        ("noise_share", 1.5),
        ("concentration", 0),
        ("dtype", np.ones(3)),
    ],
    ids=lambda value: str(value)[:12],
)
def test_bad_options(name, value):
    with pytest.raises(InvalidOptions, match=f"{name} must be"):
        Search([Game(seed=1)], **{name: value})


def test_an_unknown_option_and_too_much_work():
    with pytest.raises(InvalidOptions, match=r"no option 'puct'; there are .*method"):
        Search([Game(seed=1)], puct=True)
    with pytest.raises(InvalidOptions, match="1000000 simulations takes at most 20 games"):
        Search(itertools.repeat(Game(seed=1)), 1_000_000)


@pytest.mark.parametrize("method", ["gumbel", "puct"])
@pytest.mark.parametrize("most", [False, True])
def test_the_extreme_options_give_numbers(method, most):
    options = {"exploration": 0, "considered": 1, "value_scale": 0, "concentration": 0.001}
    options = dict.fromkeys(options, 1000) if most else options
    search = Search(spread({"players": 2}), 5, method=method, noise_share=1, **options)
    assert search.run(arbitrary(2)).policies.sum(axis=1) == pytest.approx(1)
    assert search.values.sum(axis=1) == pytest.approx(1)
