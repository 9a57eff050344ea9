"""The example plays, and its record needs none of its code."""

import runpy
import subprocess
import sys

import pytest

import nucleum
from tests.pages import ROOT


@pytest.fixture
def as_game(engine, monkeypatch):
    """Makes `nucleum.Game` this engine, without loading the other."""
    monkeypatch.setitem(vars(nucleum), "Game", engine)


@pytest.fixture
def example(as_game, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "argv", ["own_experiment.py", str(tmp_path / "game.json")])
    return runpy.run_path(str(ROOT / "examples" / "own_experiment.py"), run_name="__main__")


def test_the_example_plays_its_own_content(example, engine):
    game = example["game"]
    assert game.is_over
    assert game.players[0].experiment == "P"
    assert {"play Survey", "rail Survey"} & set(map(game.action_text, game.history))
    assert "Stockpile" in [contract.name for contract in game.ruleset.contracts]
    assert engine.from_dict(game.to_dict()).to_dict() == game.to_dict()


def test_the_record_loads_without_the_users_code(example, engine, tmp_path):
    code = f"from {engine.__module__} import Game; print(Game.load('game.json').scores())"
    result = subprocess.run(
        [sys.executable, "-c", code], cwd=tmp_path, check=True, capture_output=True, text=True
    )
    assert result.stdout.strip() == str(example["game"].scores())
