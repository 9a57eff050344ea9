"""The examples run."""

import json
import re
import runpy

import pytest

from tests.pages import ROOT


@pytest.fixture
def output(capsys):
    def output(example):
        runpy.run_path(str(ROOT / "examples" / example), run_name="__main__")
        return capsys.readouterr().out

    return output


def test_a_bot_that_looks_ahead_beats_the_random_one(output):
    assert float(re.match(r"OneStep won (\S+) of 20", output("own_bot.py"))[1]) > 10


def test_flat_monte_carlo_beats_the_random_bot(output):
    ours, theirs = map(int, re.findall(r"-?\d+", output("flat_monte_carlo.py")))
    assert ours > theirs


def test_the_loop_counts_a_win_for_each_game(output):
    games, wins = output("vec_loop.py").split(" games; wins by seat: ")
    assert sum(json.loads(wins)) == pytest.approx(int(games), abs=0.1)
    assert int(games) >= 20
