"""A file that a bot first reads during a move, such as a model, is a part of that bot."""

from functools import partial
from pathlib import Path

import pytest

from nucleum import InvalidOptions
from nucleum.arena import run_arena, run_selfplay
from nucleum.cli.runs import bot_list

LAZY = """
class Lazy:
    def choose(self, game):
        with open("model.json") as file:
            return game.legal_actions()[int(file.read())]
"""
FLAGS = {"bots": ["lazy.py:Lazy", "random"], "seed": 1, "max_turns": 4, "out": "run"}
RUNS = pytest.mark.parametrize("run", [run_arena, partial(run_selfplay, shard_games=1)])


@pytest.fixture(autouse=True)
def model(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("lazy.py").write_text(LAZY)
    Path("model.json").write_text("0")
    return Path("model.json")


@RUNS
def test_resuming_notices_its_change(run, model):
    run(games=2, **FLAGS)
    assert run(games=4, resume=True, **FLAGS).games == 4
    model.write_text("-1")
    with pytest.raises(InvalidOptions, match=r"the file model\.json has changed"):
        run(games=6, resume=True, **FLAGS)


@RUNS
def test_a_run_stops_when_it_changes(run, model):
    def replace(done, _):
        model.write_text("-1" if done else "0")

    with pytest.raises(InvalidOptions, match=r"the file model\.json has changed"):
        run(games=4, progress=replace, **FLAGS)


def test_a_spec_in_double_quotes_may_hold_a_comma():
    assert bot_list(['"a,b/bot.py:Bot",greedy']) == ["a,b/bot.py:Bot", "greedy"]
