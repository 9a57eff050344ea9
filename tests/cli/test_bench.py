import json

import pytest

from nucleum.bench import report, timing, work
from nucleum.bench.cases import CASES
from nucleum.engine import native

SHORT = ("--rounds", 2, "--seconds", 0.001)


@pytest.fixture
def release(monkeypatch):
    """The shape of the output is the same in any build."""
    monkeypatch.setattr(native, "RELEASE", True)


def test_every_case_has_a_median_and_a_spread(run, release, monkeypatch):
    monkeypatch.setattr("nucleum.bench.cases.replays", lambda start: work.replays(start, 2))
    status, out, err = run("bench", "--json", *SHORT)
    assert (status, err) == (0, "")
    data = json.loads(out)
    assert list(data["cases"]) == [case.name for case in CASES]
    assert set(data["machine"]) == {"processor", "cores", "system"}
    assert (data["rounds"], data["state_bytes"]) == (2, native.STATE_SIZE)
    for case in data["cases"].values():
        speed = case["per_second"]
        assert len(speed["rounds"]) == 2
        assert 0 < speed["low"] <= speed["median"] <= speed["high"]
    assert {"turns_per_second", "games_per_second"} <= set(data["cases"]["playout"])
    assert "seconds_each" in data["cases"]["clone"]


def test_the_text_has_a_row_for_each_case_asked_for(run, release):
    status, out, _ = run("bench", "--only", "clone", "--only", "loop", *SHORT)
    assert status == 0
    table = out.split("\n\n")[1].splitlines()
    assert [row.split()[0] for row in table] == ["case", "loop", "clone"]


def test_a_debug_build_is_refused(refused, monkeypatch):
    monkeypatch.setattr(native, "RELEASE", False)
    assert "debug build" in refused("bench")


def test_bad_flags_are_refused(refused, release):
    assert "rounds must be" in refused("bench", "--rounds", 0)
    assert "seconds must be" in refused("bench", "--seconds", "nan")
    assert "choose from replay, playout" in refused("bench", "--only", "chess")


def test_the_rounds_are_interleaved(release):
    order = []

    def case(name):
        return timing.Case(name, name, lambda: lambda seconds: order.append(name))

    timing.measure([case("a"), case("b")], 3, 1)
    assert "".join(order) == "abbaab"


def test_a_replay_counts_the_decisions_of_a_playout():
    start = work.root()
    decisions = start.playout(3, seed=1, policy="greedy").decisions.sum()
    assert work.replays(start, 3)().units == decisions


def test_a_spread_is_written_on_one_scale():
    assert report.spread_text(report.figure([9e5, 1.25e6, 2e6])) == "1.25 M (0.90-2.00)"
    assert report.spread_text(report.figure([2.5e-7]), time=True) == "250 ns (250-250)"
