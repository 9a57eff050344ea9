"""`nucleum puzzles`, and the files that it writes."""

import gzip
import json

import pytest

from nucleum import InvalidData
from nucleum.rating import puzzles, read_puzzles
from nucleum.rating.endgames import runs
from nucleum.rating.endgames.suite import Suite, write_suite


@pytest.fixture
def stored(tmp_path):
    """A file of the package's smallest puzzle."""
    smallest = min(puzzles(), key=lambda puzzle: puzzle.nodes)
    write_suite(tmp_path / "suite.json", Suite(seed="7", puzzles=[smallest]))
    return tmp_path / "suite.json"


def test_a_seed_gives_the_same_fresh_puzzles_in_a_file_and_in_python(run, tmp_path):
    out = tmp_path / "fresh.json.gz"
    made = run("puzzles", "make", "--seed", 7, "--count", 1, "--out", out, "--jobs", 2)
    assert (made.status, made.out.splitlines()[0]) == (0, f"1 puzzle of seed 7 in {out}")
    fresh = puzzles(seed=7)
    assert len(fresh) == 500 and read_puzzles(out) == fresh[:1] != puzzles()[:1]
    checked = run("puzzles", "check", out, "--oracle-nodes", 0, "--jobs", 1)
    assert checked.status == 0 and "0 faults" in checked.out


def test_an_interrupted_run_keeps_its_puzzles_and_goes_on(run, tmp_path, monkeypatch):
    suite, stop_at = puzzles(), [2]

    def make_puzzle(seed, number):
        if number in stop_at:
            raise KeyboardInterrupt
        return suite[number]

    monkeypatch.setattr(runs, "make_puzzle", make_puzzle)
    command = "puzzles", "make", "--count", 4, "--out", tmp_path / "p.json", "--jobs", 1
    assert run(*command).status == 130
    assert read_puzzles(tmp_path / "p.json") == suite[:2]
    stop_at[:] = [0]
    assert run(*command, "--resume").status == 0
    assert read_puzzles(tmp_path / "p.json") == suite[:4]


def test_a_file_is_never_overwritten_or_mixed(refused, stored, monkeypatch):
    monkeypatch.setattr(runs, "make_puzzle", lambda seed, number: None)
    before, command = stored.read_bytes(), ("puzzles", "make", "--out", stored)
    assert "exists: go on with --resume" in refused(*command)
    assert "of seed 7, not 8" in refused(*command, "--resume", "--seed", 8)
    assert "another expert" in refused(*command, "--resume")
    assert "count" in refused(*command, "--resume", "--count", 0)
    assert stored.read_bytes() == before


def test_a_wrong_puzzle_fails_the_check(run, stored):
    data = json.loads(stored.read_text())
    data["puzzles"][0]["best"] += 1
    stored.write_text(json.dumps(data, indent=1), encoding="utf-8-sig")
    status, out, _ = run("puzzles", "check", stored, "--jobs", 1)
    assert status == 1 and "the core finds a best lead" in out


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda data: data.replace(b'"version":1', b'"version":2', 1), "upgrade nucleum"),
        (lambda data: data.replace(b"nucleum-puzzles", b"other"), 'must be "nucleum-puzzles"'),
        (lambda data: data.replace(b'"best"', b'"worst"'), r"puzzles\[0\].*worst"),
        (lambda data: gzip.compress(data)[:-20], "is damaged"),
        (lambda data: b"[]", "must be a JSON object"),
    ],
)
def test_a_bad_file_is_refused_with_its_name(stored, change, cause):
    stored.write_bytes(change(stored.read_bytes()))
    with pytest.raises(InvalidData, match=f"suite.json.*{cause}"):
        read_puzzles(stored)
