"""`evaluate`, `PlannerBot`, and the examples that bring their own network."""

import pickle
import runpy
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import nucleum
from nucleum import Game, IllegalAction, InvalidOptions
from nucleum.bots import GreedyBot, PlannerBot
from tests.expert.games import BOTH, finish, greedy_game, margin, start_of_turn

EXAMPLES = Path(__file__).parents[2] / "examples"


def scores(leaves):
    return leaves.scores


@pytest.fixture(scope="module")
def numpy_network():
    return runpy.run_path(str(EXAMPLES / "numpy_expert.py"))["evaluate"]


@pytest.mark.parametrize("players", [2, 4])
def test_evaluate_agrees_with_the_network_in_numpy(numpy_network, players):
    games = [start_of_turn(greedy_game(players), turn) for turn in range(1, 40, 3)]
    so_far = np.array([game.scores() for game in games])
    finals = numpy_network(SimpleNamespace(features=nucleum.features(games).values, scores=so_far))
    value = nucleum.evaluate(games)
    # The appendix's formulas, with the sharpness that the chances imply.
    ahead, behind = (each(finals, axis=1, keepdims=True) for each in (np.max, np.min))
    sharpness = np.log(value.win.max(axis=1) / value.win.min(axis=1))[:, None] / (ahead - behind)
    odds = np.exp(sharpness * (finals - ahead))
    np.testing.assert_allclose(value.win, odds / odds.sum(axis=1, keepdims=True), atol=0.01)
    rivals = np.log(odds.sum(axis=1, keepdims=True) - odds) / sharpness + ahead
    # The core rounds the first layer.
    errors = value.margin - (finals - rivals) * np.exp(-max(players - 2, 0) / (46 * sharpness) ** 2)
    assert abs(errors).max() < 0.8 and abs(errors).mean() < 0.2
    np.testing.assert_allclose(value.win.sum(axis=1), 1, atol=1e-5)
    assert value.win.argmax(axis=1).tolist() == value.margin.argmax(axis=1).tolist()


def test_a_solo_forecast_has_the_corrections_of_the_appendix(numpy_network):
    games = [start_of_turn(greedy_game(1), turn) for turn in range(2, 40, 4)]
    rows, so_far = nucleum.features(games), np.array([game.scores() for game in games])
    finals = numpy_network(SimpleNamespace(features=rows.values, scores=so_far))
    weights, used = (numpy_network.__globals__[name] for name in ("weights", "used"))
    inputs = rows.values.mean(axis=1)[:, [rows.names.index(name) for name in used]]
    spread = np.exp(-inputs @ weights["sharpness.weight"] - weights["sharpness.bias"])
    lead = finals[:, 0] - finals[:, 1] - np.clip(spread - 7.5, 0, 12)
    value = nucleum.evaluate(games)
    np.testing.assert_allclose(value.margin[:, 0], lead, atol=0.8)
    log_odds = np.log(value.win[:, 0] / value.win[:, 1])
    np.testing.assert_allclose(log_odds, value.margin[:, 0] / spread - np.log(2), atol=0.1)
    np.testing.assert_allclose(value.win.sum(axis=1), 1, atol=1e-5)


def test_a_finished_game_gets_its_exact_result():
    game = greedy_game()
    value = nucleum.evaluate(game)
    assert value.margin.tolist() == [[margin(game, 0), margin(game, 1)]]
    assert value.win.tolist() == [game.returns()]


def test_an_evaluation_depends_on_neither_the_batch_nor_the_threads():
    games = [greedy_game().at(step) for step in range(200)]
    alone = np.concatenate([nucleum.evaluate(game) for game in games], axis=1)
    np.testing.assert_array_equal(nucleum.evaluate(iter(games), threads=3), alone)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"games": []}, "one or more nucleum.Game"),
        ({"games": [Game(seed=1), Game(players=3, seed=1)]}, "another spec_id"),
        ({"threads": 0}, "threads must be"),
        ({"weights": 3}, "weights must be the path of a file"),
    ],
)
def test_evaluate_refuses_bad_arguments(arguments, cause):
    with pytest.raises(InvalidOptions, match=cause):
        nucleum.evaluate(**{"games": Game(seed=1)} | arguments)


@pytest.mark.parametrize("players", [1, 2])
def test_with_the_network_in_numpy_the_bot_beats_the_baron_and_greedy(numpy_network, players):
    games, bot = [Game(players, seed=seed) for seed in range(6)], PlannerBot(numpy_network, 50, 1)
    assert sum(finish(game, bot, GreedyBot(1)).returns()[0] for game in games) >= 5


def test_the_bot_plays_on_observations():
    game, widths = Game(players=3, seed=1, auction=True, max_turns=9, **BOTH), set()

    def evaluate(leaves):
        widths.add(leaves.observations.shape[1:])
        return leaves.scores

    finish(game, PlannerBot(evaluate, 20, 1, "observations"))
    assert widths == {(3, game.observation_size)}


def test_a_pickled_bot_goes_on_in_the_middle_of_a_turn():
    game, bot = start_of_turn(greedy_game(), 8), PlannerBot(scores, 10, seed=5)
    game.apply(bot.choose(game))
    copy = pickle.loads(pickle.dumps(bot))
    assert finish(game.clone(), copy).history == finish(game, bot).history


def test_the_bot_refuses_what_it_cannot_play():
    for arguments, cause in [
        ((None,), "evaluate"),
        ((scores, 0), "nodes"),
        ((scores, 9, 0, "x"), "inputs"),
    ]:
        with pytest.raises(InvalidOptions, match=cause):
            PlannerBot(*arguments)
    with pytest.raises(IllegalAction):
        PlannerBot(scores).choose(greedy_game())


def test_the_training_example_runs_and_changes_its_network():
    pytest.importorskip("optax")
    train = runpy.run_path(str(EXAMPLES / "train_by_planning.py"))["train"]
    example = train.__globals__
    match = example["against_greedy"]
    example.update(GAMES=4, NODES=4, MATCH_NODES=4, against_greedy=lambda params: match(params, 2))
    params = train(1)
    features, so_far, leads = example["self_play"](params)
    finals = np.asarray(example["final_scores"](params, features, so_far))
    assert np.isfinite(leads).all()
    assert np.abs(finals - so_far).mean() > 1
