"""Exploration, subsampling and values in self-play."""

from pathlib import Path

import numpy as np
import pytest

from nucleum import InvalidOptions
from nucleum.arena import run_selfplay
from tests.arena.test_selfplay import SMALL, rows_in


def rows_of(bot, games, out="out", **flags):
    run_selfplay([bot], games, out=out, **SMALL | flags)
    return rows_in(out)


def test_a_random_action_replaces_the_bots_as_often_as_asked():
    rows = rows_of("greedy", 20, explore=0.25, max_turns=20)
    each = np.arange(len(rows["step"]))
    assert rows["mask"][each, rows["action"]].all() and rows["mask"][each, rows["choice"]].all()
    # The random action can be the bot's own.
    due = 0.25 * (1 - 1 / rows["mask"].sum(axis=1)).mean()
    assert (rows["action"] != rows["choice"]).mean() == pytest.approx(due, abs=0.03)


def test_a_temperature_draws_by_the_policy_in_the_first_turns():
    rows = rows_of("own.py:Searcher", 16, temperature=0.5, temperature_turns=12, max_turns=14)
    early, shares = rows["turn"] < 12, rows["policy"][np.arange(len(rows["step"])), rows["action"]]
    assert np.array_equal(rows["action"][~early], rows["choice"][~early])
    assert set(shares[early]) <= {0.25, 0.75, 1}
    # Squared, 3 to 1 becomes 9 to 1.
    assert (shares[early & (shares < 1)] == 0.75).mean() == pytest.approx(0.9, abs=0.05)


def test_subsampling_keeps_a_share_of_the_same_rows():
    whole = rows_of("mcts:2", 6, "whole", format_version=2, max_turns=12)
    part = rows_of("mcts:2", 6, "part", keep=0.3, max_turns=12)
    kept = np.isin(*(rows["game"] * 10_000 + rows["step"] for rows in (whole, part)))
    assert kept.mean() == pytest.approx(0.3, abs=0.08)
    np.testing.assert_equal(part, {name: column[kept] for name, column in whole.items()})


def test_the_searchs_value_is_the_deciding_seats_lead():
    run_selfplay(["mcts:2", "random"], 2, out="out", seed=1, format_version=2)
    rows = rows_in("out", clockwise=True)
    for game in range(2):
        last = np.flatnonzero((rows["game"] == game) & rows["has_policy"])[-1]
        ours, theirs = rows["scores"][last]
        assert rows["value"][last] == pytest.approx(ours - theirs, abs=15) and ours > theirs + 50


def test_a_value_that_is_no_number_forfeits():
    Path("odd.py").write_text("import own\nclass Odd(own.Plain):\n    last_value = float('nan')\n")
    report = run_selfplay(["odd.py:Odd"], 1, out="out", format_version=2, **SMALL)
    assert "last_value must be None or a number" in report.forfeits[0].reason


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ({"explore": 1.5}, "explore must be a number from 0 to 1"),
        ({"temperature": float("nan")}, "temperature must be a number"),
        ({"temperature_turns": 3}, "needs a temperature"),
        ({"keep": 0}, "no rows"),
        ({"keep": "half"}, "keep must be a number"),
        ({"format_version": 3}, "format_version must be"),
        ({"format_version": 1}, "must be 2 or left out"),
    ],
)
def test_bad_flags_write_nothing(flags, cause):
    with pytest.raises(InvalidOptions, match=cause):
        run_selfplay(["random"], 1, out="out", **flags)
    assert not Path("out").exists()
