"""Runs that are stopped, and finished later."""

import fcntl
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import nucleum
from nucleum.arena import run_arena
from tests.arena.runs import eventually, games_in, is_gone, untimed, waiting

SMALL = "arena", "--bots", "random,random", "--games", 6, "--max-turns", 4, "--jobs", 1


def start(*flags):
    command = [sys.executable, "-m", "nucleum", "arena", "--out", "out", *map(str, flags)]
    return subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True)


@pytest.mark.parametrize(
    ("stop", "jobs"), [(signal.SIGINT, 1), (signal.SIGINT, 2), (signal.SIGKILL, 2)]
)
def test_a_stopped_run_resumes_with_the_same_results(run, refused, stop, jobs):
    whole = run_arena(["own.py:Gated", "random"], 10, seed=4, out="whole", max_turns=6)
    Path("gate").touch()
    flags = "--bots", "own.py:Gated,random", "--games", 10, "--seed", 4, "--max-turns", 6
    with start(*flags, "--jobs", jobs, "--time-limit", 600) as process:
        try:
            eventually(lambda: len(waiting()) == jobs and len(games_in("out")) == 2 * jobs)
            assert "still going" in refused("arena", "--out", "out", "--resume")
            # A terminal sends Ctrl-C to the whole group.
            (os.killpg if stop == signal.SIGINT else os.kill)(process.pid, stop)
            errors = process.communicate(timeout=120)[1]
        finally:
            process.kill()
    assert "Traceback" not in errors
    if stop == signal.SIGINT:
        assert process.returncode == 130 and "--resume plays the rest" in errors
    eventually(lambda: all(is_gone(pid) for pids in waiting() for pid in pids))
    Path("gate").unlink()
    status, out, _ = run("arena", "--out", "out", "--resume", "--jobs", 1, "--json")
    assert (status, untimed(json.loads(out))) == (0, untimed(whole.to_dict()))
    assert games_in("out") == games_in("whole")


def test_a_killed_worker_stops_the_run_with_advice():
    Path("gate").touch()
    with start("--bots", "own.py:Gated,random", "--max-turns", 2, "--jobs", 2) as process:
        try:
            os.kill(eventually(waiting)[0][0], signal.SIGKILL)
            errors = process.communicate(timeout=120)[1]
        finally:
            process.kill()
    assert process.returncode == 2 and "a worker process died; if it was killed, resume" in errors


def test_a_line_cut_short_and_a_missing_one_are_played_again(run):
    run(*SMALL, "--out", "out", "--resume")
    whole, journal = games_in("out"), Path("out/games.jsonl")
    lines = journal.read_bytes().splitlines(keepends=True)
    journal.write_bytes(b"".join([lines[3], lines[0], lines[2], lines[4][:50]]))
    assert run(*SMALL, "--out", "out", "--resume").status == 0
    assert games_in("out") == whole


def test_a_copied_line_counts_once():
    report = run_arena(["random", "random"], 4, out="out", max_turns=4)
    journal = Path("out/games.jsonl")
    journal.write_text(journal.read_text().replace('"game":1', '"game":1.0') * 2)
    assert run_arena(out="out", resume=True) == report
    assert run_arena(games=6, out="out", resume=True).games == 6


def test_records_asked_for_on_resuming_include_the_earlier_games():
    run_arena(["random", "random"], 2, out="out", max_turns=4)
    run_arena(out="out", resume=True, records=True)
    kept = [nucleum.load(path).history for path in sorted(Path("out/records").iterdir())]
    assert kept == [game["actions"] for game in games_in("out")]


def test_a_flag_at_its_default_is_not_ignored(run, refused):
    run(*SMALL, "--out", "out", "--conversions", "any_time")
    flags = "--out", "out", "--resume", "--conversions", "when_short"
    assert "has conversions any_time, not when_short" in refused("arena", *flags)


def test_more_games_for_a_decided_test_are_not_dropped_in_silence(caplog):
    decided = run_arena(["greedy", "random"], 40, seed=1, out="out", sequential=True)
    assert run_arena(games=80, out="out", resume=True).games == decided.games < 40
    assert "no games are added" in caplog.text


def test_a_run_can_be_extended():
    run_arena(["random", "random"], 3, seed=1, out="out", max_turns=4)
    longer = run_arena(games=8, out="out", resume=True)
    whole = run_arena(["random", "random"], 8, seed=1, max_turns=4)
    assert untimed(longer.to_dict()) == untimed(whole.to_dict())
    assert run_arena(out="out", resume=True) == longer


def test_a_folder_is_locked_by_flock_as_in_every_release(run, refused):
    run(*SMALL, "--out", "out")
    with Path("out/.lock").open("ab") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        assert "still going" in refused("arena", "--out", "out", "--resume")
    assert run("arena", "--out", "out", "--resume").status == 0


def damage(name, old, new):
    return lambda: Path(name).write_bytes(Path(name).read_bytes().replace(old, new, 1))


@pytest.mark.parametrize(
    ("flags", "change", "cause"),
    [
        ([], None, "already holds a run"),
        (["--resume", "--seed", 2], None, "has seed 1, not 2"),
        (["--resume", "--beginner"], None, "has beginner False, not True"),
        (["--resume", "--bots", "random"], None, "has bots"),
        (["--resume", "--sequential"], None, "is not sequential"),
        (["--resume"], damage("out/games.jsonl", b'"deal":1', b'"deal":0'), "no game of this run"),
        (["--resume", "--games", 2], None, "can only get more"),
        (["--resume"], Path("out/_run.json").unlink, "belongs to no run"),
        (["--resume"], damage("out/_run.json", b"{", b"["), "is not a complete JSON document"),
        (["--resume"], damage("out/_run.json", b'"version": 1', b'"version": 2'), "upgrade"),
        (["--resume"], damage("out/_run.json", b'"rules": ', b'"rules": 9'), "has rules 9"),
        (["--resume"], damage("out/games.jsonl", b'"game":1', b'"game"'), "line 2: is not a"),
        (["--resume"], damage("out/games.jsonl", b'"game":1', b'"game":0'), "repeats game 0"),
        (["--resume"], damage("out/games.jsonl", b'"deal"', b'"game":1,"deal"'), "'game' twice"),
        (["--resume"], damage("out/games.jsonl", b"random", b"other"), "no game of this run"),
    ],
)
def test_a_folder_that_does_not_fit_is_left_as_it_is(run, refused, flags, change, cause):
    run(*SMALL, "--out", "out", "--seed", 1)
    if change:
        change()
    before = {path: path.read_bytes() for path in Path("out").iterdir()}
    assert cause in refused(*SMALL, "--players", 2, "--out", "out", *flags)
    assert {path: path.read_bytes() for path in Path("out").iterdir()} == before
