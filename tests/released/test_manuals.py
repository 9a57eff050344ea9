"""The programs of each release's manual still run."""

import io
import runpy
import sys
from pathlib import Path

import numpy as np
import pytest

import nucleum
from tests.released.fixtures import each_case, output, unpack

MINE = "class MyBot:\n    def choose(self, game):\n        return game.legal_actions()[-1]\n"
NEEDS = {"pyspiel": "pyspiel", "nucleum.envs": "pettingzoo", "SelfplayData": "pyarrow"}
NEEDS |= {"to_pandas": "pandas"}


@each_case("programs")
def test_a_program_of_the_manual_runs(release, name, case, tmp_path, monkeypatch):
    for word, module in NEEDS.items():
        if word in case:
            pytest.importorskip(module)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", [name])
    monkeypatch.setattr(sys, "stdin", io.StringIO("\n" * 200))
    # The files that a page's text or commands make before its program runs.
    Path("mine.py").write_text(MINE)
    nucleum.Game(seed=1).save("difference.json")
    if "runs/first" in case:
        output(
            "arena", "--bots", "a=greedy,greedy", "--games", 4, "--jobs", 1, "--out", "runs/first"
        )
    if "SelfplayData" in case:
        flags = ["--games", 2, "--seed", 1, "--jobs", 1, "--format-version", 2, "--out", "data"]
        output("selfplay", "--bots", "mcts:2", *flags)
        sys.argv.append("data")
    elif "parquet" in case:
        # It reads the columns of format 1, which only that release wrote.
        sys.argv.append(str(unpack(release / "runs" / "selfplay", tmp_path)))
    Path("program.py").write_text(case, encoding="utf-8")
    runpy.run_path("program.py", {"nucleum": nucleum, "np": np}, "__main__")
