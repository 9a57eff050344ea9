"""JAX warns of any later fork, so whatever learns runs in a process of its own."""

import json
import subprocess
import sys

import numpy as np
import pytest

from nucleum import Game, InvalidOptions
from nucleum import rules as r
from nucleum.bots import ExpertBot
from nucleum.engine.expert import DEFAULT_NODES, load_weights
from nucleum.learning.training import games, train
from nucleum.learning.training.config import variants_for
from nucleum.learning.training.tiles import random_tiles
from nucleum.learning.training.weights import blank
from tests.arena.runs import eventually

SMALL = ["--games", "8", "--nodes", "4", "--jobs", "1"]
AS_THE_CORE = """
import sys, nucleum, numpy as np
from nucleum.cli import main
from nucleum.engine.expert import load_weights
from nucleum.learning.training import games, policy, value, weights
from nucleum.learning.training.config import variants_for

assert main(sys.argv[1:]) == 0
network, game = load_weights(None), nucleum.Game(players=3, seed=1, experiments="random")
outputs = value.forward(weights.unpack(network), nucleum.features(game).values[0])
finals = np.array(game.scores()) + outputs
assert np.allclose(finals - finals.mean(), network.forecast(game).scores, atol=0.4)

# The core tries its policy's favourite first, so JAX's favourite must have been tried.
(task,) = games.tasks(variants_for(2, False, {}), 4, 1, (network, network), (30, 30))
roots, terms, kinds, regrets, counts = games.play(task).examples
logits = policy.forward(weights.unpack(network), roots.astype("f4"), kinds, terms.astype("f4"))
favourites = np.where(counts > 0, logits, -np.inf).argmax(axis=1)
assert np.isfinite(regrets[np.arange(len(regrets)), favourites]).mean() > 0.97
assert (regrets[np.arange(len(regrets)), favourites] < 0.01).mean() > 0.6
"""


def generations(folder):
    path = folder / "checkpoint.json"
    return json.loads(path.read_text())["generations"] if path.exists() else []


def test_a_killed_run_resumes_and_keeps_only_winners(tmp_path, refused):
    command = ["train", "--out", str(tmp_path), *SMALL]
    start = ["--start", "expert", "--max-turns", "8", "--seed", "1"]
    with subprocess.Popen([sys.executable, "-m", "nucleum", *command, *start]) as first:
        try:
            eventually(lambda: generations(tmp_path))
            assert "in use by a run" in refused(*command, "--resume")
        finally:
            first.kill()
    before = generations(tmp_path)
    assert "already holds a run" in refused(*command)
    assert "has other options (players)" in refused(*command, "--resume", "--players", 3)
    assert "has another seed" in refused(*command, "--resume", "--seed", 2)

    resume = [sys.executable, "-c", AS_THE_CORE, *command, "--resume", "--generations", "2"]
    subprocess.run([*resume, "--calibrate"], check=True)
    after = generations(tmp_path)
    assert [each["pace"]["calibrate"] for each in after] == [False] * len(before) + [True] * 2
    assert (after[: len(before)], len(after)) == (before, len(before) + 2)
    assert all(abs(each["strength"]) < 60 and each["strength_error"] > 0 for each in after)
    assert all(each["kept"] == (each["gain"] > 0) for each in after)
    assert (tmp_path / "strength.svg").read_text().count("<svg") == 1
    game = Game(seed=1)
    assert (
        ExpertBot(5, weights=tmp_path / "weights.safetensors").choose(game) in game.legal_actions()
    )


def played(networks, nodes, players=2, count=12, **options):
    tasks = games.tasks(variants_for(players, False, options), count, 1, networks, nodes)
    return [games.play(task) for task in tasks]


def gains(*arguments, **options):
    return np.concatenate([each.gains for each in played(*arguments, **options)])


@pytest.mark.parametrize("players", [1, 2, 3])
def test_a_match_credits_the_stronger_side(players):
    expert, greedy = load_weights(None), blank(64)
    assert gains((expert, greedy), (20, 1), players, 60).mean() > 10
    assert gains((greedy, expert), (1, 20), players, 60).mean() < -10


def test_the_first_targets_are_the_results_of_greedys_games():
    prize = r.Contract("Prize", r.GOLD, needs=r.AtLeast(1, r.Railways()), reward=[r.Gain(vp=5)])
    samples = played((blank(64), blank(64)), (1, 1), content=[prize], max_turns=10)[0].samples
    targets, wins = (part.reshape(12, 10, 2) for part in (samples.targets, samples.wins))
    assert np.allclose(targets, targets[:, -1:], atol=1e-3)
    assert np.allclose(targets.sum(axis=2), 0, atol=1e-3)
    assert ((targets[:, -1] > 0) == (wins[:, -1] == 1)).all()


@pytest.mark.parametrize("calibrate", [False, True])
def test_calibration_plays_only_the_solo_games_at_full_strength(calibrate):
    networks, variants = (blank(64), blank(64)), variants_for(None, True, {})
    for task in games.tasks(variants, 400, 1, networks, (40, 1), calibrate):
        full = calibrate and task.variant.options["players"] == 1
        assert (task.full_strength, task.nodes) == (full, (DEFAULT_NODES if full else 40, 1))


def test_a_game_at_full_strength_is_played_to_its_end_and_beats_the_baron():
    networks, variants = (load_weights(None),) * 2, variants_for(1, False, {})
    for task in games.tasks(variants, 4, 1, networks, (2, 2), calibrate=True):
        wins = games.play(task).samples.wins
        assert len(wins) > 2 * 30 and (wins[:, 0] == 1).all()


def test_an_example_has_its_best_action_first_and_stands_for_all_legal_ones():
    expert = load_weights(None)
    *_, regrets, counts = played((expert, expert), (20, 20), count=4)[0].examples
    assert len(regrets) > 50
    assert (regrets[:, 0] == 0).all() and (regrets >= 0).all()
    assert np.allclose(counts.sum(axis=1), counts.sum(axis=1).round())
    assert 2 <= counts.sum(axis=1).min() <= 16 < counts.sum(axis=1).max()


def test_the_mix_has_every_table_the_auction_and_new_tiles_in_each_generation():
    variants = variants_for(None, True, {"max_turns": 4})
    assert {each.options["players"] for each in variants} == {1, 2, 3, 4}
    assert any(each.options["auction"] for each in variants)
    game = Game(**next(each.options for each in variants if each.random_tiles))
    first, second = (Game(components=random_tiles(game, seed)).ruleset.tiles for seed in (1, 2))
    changed = [old.deck for old, new in zip(game.ruleset.tiles, first, strict=True) if old != new]
    assert len(changed) > 40 and all(changed) and first != second


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"minutes": 0}, "minutes must be above 0"),
        ({"units": 100}, "a multiple of 64"),
        ({"units": 64, "start": "expert"}, "units must be at least the 384"),
        ({"every_variant": True, "players": 2}, "leave out players"),
        ({"learning_rate": 1}, "learning_rate must be"),
        ({"patrons": True}, "eri"),
        ({"cluster": "nowhere"}, "cluster must be an address"),
    ],
)
def test_bad_arguments_write_nothing(arguments, cause, tmp_path):
    with pytest.raises(InvalidOptions, match=cause):
        train(tmp_path / "run", **arguments)
    assert not (tmp_path / "run").exists()
