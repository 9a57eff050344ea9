"""`nucleum ruleset`, and the Rust example that plays from its file."""

import json
import shlex
import subprocess
from pathlib import Path

import nucleum
from tests.cli.conftest import refused, run

__all__ = ["refused", "run"]


def example(*arguments):
    # The profile that `cargo test` builds anyway.
    command = shlex.split("cargo run -q --locked --profile test -p nucleum-core --example play --")
    root = Path(__file__).parents[2]
    return subprocess.run([*command, *arguments], cwd=root, capture_output=True, encoding="utf-8")


def assert_plays_alike(file, game):
    played = example(file, str(game.seed))
    assert played.returncode == 0, played.stderr
    *moves, scores = played.stdout.splitlines()
    for move in moves:
        seat, text = move.split(": ")
        assert seat == f"seat {game.current_player}"
        game.apply(text)
    assert game.is_over and scores == f"scores: {game.scores()}"


def test_rust_plays_solo_games(run, tmp_path):
    file = tmp_path / "rules.json"
    assert run("ruleset", "--barons", 2, "--sly", "--expansion", "eri", "--out", file).status == 0
    assert_plays_alike(file, nucleum.Game(1, seed=7, barons=2, sly=True, expansions="eri"))


def test_rust_plays_a_file_that_the_first_release_exported():
    file = Path(__file__).parents[1] / "released/0.1.0/rulesets/three-players-expansions.json"
    options = {"expansions": ("australia", "eri"), "patrons": True, "auction": True}
    assert_plays_alike(file, nucleum.Game(3, seed=7, revision=1, **options))


def test_rust_plays_the_game_that_python_does(run, tmp_path):
    file = tmp_path / "rules.json"
    assert run("ruleset", "--players", 3, "--expansion", "australia", "--out", file).status == 0
    assert_plays_alike(file, nucleum.Game(3, seed=7, expansions=["australia"]))

    file.write_text(json.dumps(json.loads(file.read_bytes()) | {"version": 2}))
    newer = example(file)
    assert newer.returncode == 2 and "newer than this release" in newer.stderr


def test_the_file_says_what_it_is(run):
    data = json.loads(run("ruleset").out)
    assert (data["format"], data["version"], data["seats"]) == ("nucleum-ruleset", 1, 2)
    assert data["spec_id"] == nucleum.Game().spec_id


def test_what_is_no_part_of_a_ruleset_is_refused(refused):
    assert "No such option" in refused("ruleset", "--beginner")
