"""The examples run, and the manual agrees with the code."""

import json
import re
import runpy

import numpy as np
import pytest

import nucleum
from nucleum.editions.actions import OBSERVATION_VERSION
from tests.pages import DOCS, ROOT, blocks
from tests.toolkit.variants import VARIANTS, positions

SPEC = (DOCS / "appendix/observations.md").read_text(encoding="utf-8")


def first_column(header):
    """The names in all tables with this first heading."""
    tables = re.findall(rf"^\| {header} \|.*\n((?:\|.*\n)+)", SPEC, re.MULTILINE)
    cells = re.findall(r"^\|([^|]*)\|", "".join(tables), re.MULTILINE)
    return re.findall(r"`(\w+)`", "".join(cells))


def test_the_page_names_every_part_and_no_other():
    games = [nucleum.Game(**options) for options in VARIANTS.values()]
    parts = {name for game in games for name in game.observation_layout}
    assert sorted(first_column("part")) == sorted(parts)
    assert f"version {OBSERVATION_VERSION} " in SPEC
    guide = (DOCS / "learning.md").read_text(encoding="utf-8")
    for name in ("2", "4-everything"):
        assert f"{nucleum.Game(**VARIANTS[name]).observation_size:,} for" in guide


@pytest.mark.parametrize("name", ["4-everything", "solo-everything"])
def test_the_page_has_the_kinds_of_step_in_order(name):
    kinds = first_column("kinds of step, in order")
    for game in positions(VARIANTS[name] | {"chance": "explicit"}, 1):
        pending = [step["step"] for step in game.to_dict()["pending"]]
        pending = ["effect" if kind == "turbines" else kind for kind in pending]
        counts = game.observe(0)[game.observation_layout["step_counts"]]
        assert counts.tolist() == [pending.count(kind) for kind in kinds]


@pytest.mark.parametrize(
    ("page", "count"), [("learning.md", 3), ("environments.md", 4), ("bots.md", 1)]
)
def test_the_pages_code_runs(page, count):
    examples = blocks(DOCS / page, "python")
    for example in examples:
        exec(example, {"nucleum": nucleum, "np": np})
    assert len(examples) == count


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
