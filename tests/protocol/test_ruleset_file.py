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


def test_rust_plays_the_game_that_python_does(run, tmp_path):
    file = tmp_path / "rules.json"
    assert run("ruleset", "--players", 3, "--expansion", "australia", "--out", file).status == 0
    played = example(file, "7")
    assert played.returncode == 0, played.stderr
    *moves, scores = played.stdout.splitlines()
    game = nucleum.Game(3, seed=7, expansions=["australia"])
    for move in moves:
        seat, text = move.split(": ")
        assert seat == f"seat {game.current_player}"
        game.apply(text)
    assert game.is_over and scores == f"scores: {game.scores()}"

    file.write_text(json.dumps(json.loads(file.read_bytes()) | {"version": 2}))
    newer = example(file)
    assert newer.returncode == 2 and "newer than this release" in newer.stderr


def test_the_file_says_what_it_is(run):
    data = json.loads(run("ruleset").out)
    assert (data["format"], data["version"], data["seats"]) == ("nucleum-ruleset", 1, 2)
    assert data["spec_id"] == nucleum.Game().spec_id


def test_what_is_no_part_of_a_ruleset_is_refused(refused):
    assert "Baron" in refused("ruleset", "--players", 1)
    assert "No such option" in refused("ruleset", "--beginner")
