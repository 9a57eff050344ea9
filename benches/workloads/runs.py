"""Runs between bots. `size` scales the number of games."""

import tempfile
from collections.abc import Callable
from pathlib import Path

import nucleum.arena
from nucleum.arena import run_arena, run_selfplay

Work = Callable[[], int]

TARGETS = {"arena_python_bot": 2}

_TRIVIAL = "class Bot:\n    def choose(self, game):\n        return game.legal_actions()[-1]\n"


def arena_python_bot(size: int) -> Work:
    """An arena game of a trivial Python bot against Greedy, in a run of 200"""
    folder = tempfile.TemporaryDirectory()
    Path(folder.name, "trivial.py").write_text(_TRIVIAL)
    return lambda: _arena([f"{folder.name}/trivial.py:Bot", "greedy"], 200 * size)


def arena_built_in(size: int) -> Work:
    """An arena game of Greedy against Random"""
    return lambda: _arena(["greedy", "random"], 100 * size)


def selfplay(size: int) -> Work:
    """A self-play game of Greedy"""

    def work() -> int:
        with tempfile.TemporaryDirectory() as out:
            return run_selfplay(["greedy"], 32 * size, out=out, seed=5, format_version=2).games

    return work


def tables(size: int) -> Work:
    """A game of arena.tables, with its log"""
    read, folder = nucleum.arena.tables, tempfile.TemporaryDirectory()
    games = run_arena(["greedy", "other=greedy"], 20 * size, seed=5, out=folder.name).games
    return lambda: read(folder.name) and games


def _arena(bots: list[str], games: int) -> int:
    return run_arena(bots, games, seed=5, revision=2).games
