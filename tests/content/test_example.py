"""The example plays, and its record needs none of its code."""

import re
import runpy
import subprocess
import sys

import pytest

import nucleum
from tests.pages import DOCS, ROOT, blocks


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


def test_the_code_in_the_manual(as_game):
    names = {}
    exec("\n".join(blocks(DOCS / "content.md", "python")), names)
    assert names["game"].ruleset.experiments[-1].title == "Railway King"


def test_the_manual_names_the_whole_vocabulary():
    page = (DOCS / "content.md").read_text(encoding="utf-8")
    words = set(re.findall(r"\w+", page))
    things = [getattr(nucleum.rules, name) for name in nucleum.rules.__all__]
    declared = [
        t for t in things if getattr(t, "__struct_config__", None) and t.__struct_config__.tag
    ]
    assert {name for t in declared for name in (t.__name__, *t.__struct_fields__)} <= words
    assert {event.name for event in nucleum.rules.Event} <= words
