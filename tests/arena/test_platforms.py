"""Unusual names, and what Windows does otherwise, as far as another system can show it."""

import shutil
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from nucleum.arena import run_arena
from nucleum.cli.runs import bot_list
from nucleum.runs.entrants import make_entrants
from nucleum.runs.processes import program
from nucleum.runs.processes.pipes import ThreadedPipes
from nucleum.util import commands, workers
from tests.arena.runs import eventually, is_gone

WINDOWS = SimpleNamespace(platform="win32")


@pytest.mark.parametrize("name", ["mcts:200", "My\u3000Bots", "a\u00a0b"])
def test_a_bot_in_any_folder(name):
    Path(name).mkdir()
    shutil.copy("own.py", name)
    report = run_arena([f"私\u3000A={name}/own.py:Plain", "random"], 1, max_turns=2)
    assert report.bots["私\u3000A"].moves > 0 == report.forfeited


def test_a_command_keeps_windows_paths(monkeypatch):
    monkeypatch.setattr(commands, "sys", WINDOWS)
    bots = bot_list([r'exec:"C:\Program Files\node.exe" C:\O' + "'" + r"Neil\bot.js D:\,greedy"])
    first, second = make_entrants(bots)
    assert first.words() == [r"C:\Program Files\node.exe", r"C:\O'Neil\bot.js", "D:\\"]
    assert second.spec == "greedy"


def test_windows_gets_at_most_61_workers(monkeypatch):
    monkeypatch.setattr(workers, "sys", WINDOWS)
    monkeypatch.setattr(workers, "ProcessPoolExecutor", executor := Mock())
    with workers.process_pool(256):
        assert executor.call_args.args[0] == 61


def test_without_process_groups_a_bot_plays_and_dies_with_its_children(monkeypatch):
    monkeypatch.setattr(program, "_HAS_GROUPS", False)
    monkeypatch.setattr(program, "SystemPipes", ThreadedPipes)
    Path("fault").write_text("hang")
    report = run_arena(["own:Faulty", "random"], 2, time_limit=2, max_turns=4)
    assert [forfeit.kind for forfeit in report.forfeits] == ["timeout"]
    assert eventually(lambda: all(is_gone(int(pid)) for pid in Path("pids").read_text().split()))
