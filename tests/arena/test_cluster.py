"""A real Dask scheduler with two worker processes."""

import json
import os
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from subprocess import PIPE

import pyarrow.parquet as pq
import pytest

from nucleum import InvalidOptions
from nucleum.arena import run_arena, run_selfplay
from nucleum.rating import rate
from nucleum.runs import cluster
from nucleum.util import extras
from tests.arena.runs import eventually, games_in, is_gone, untimed, waiting

LOOPBACK = Path(__file__).with_name("loopback.py")


@pytest.fixture
def launch():
    with ExitStack() as stack:

        def launch(*arguments, stderr=None):
            command = [sys.executable, "-P", LOOPBACK, *map(str, arguments)]
            process = subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=stderr, text=True)
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        yield launch


def test_a_cluster_that_loses_a_worker_and_then_its_scheduler(launch):
    scheduler = launch("scheduler")
    address = scheduler.stdout.readline().strip()
    workers = [launch("worker", address) for _ in range(2)]
    local = run_arena(["own.py:Gated", "random"], 16, seed=5, out="local", max_turns=6)
    assert all(worker.stdout.readline().startswith("tcp://127.0.0.1:") for worker in workers)
    flags = "--bots", "own.py:Gated,random", "--games", 16, "--seed", 5, "--max-turns", 6
    command = "nucleum", "arena", *flags, "--time-limit", 600, "--cluster", address

    Path("gate").touch()
    arena = launch(*command, "--out", "out", "--json")
    eventually(lambda: len(waiting()) == 2)
    workers[0].kill()
    workers[0].wait()
    Path("gate").unlink()
    report = json.loads(arena.communicate(timeout=120)[0])
    assert untimed(report) == untimed(local.to_dict())
    assert games_in("out") == games_in("local")
    eventually(lambda: all(is_gone(bot) for _, bot in waiting()))

    flags = "greedy", "--games", 2, "--puzzles", 2, "--reviews", 0, "--json", "--cluster", address
    rated = json.loads(launch("nucleum", "rate", *flags).communicate(timeout=120)[0])
    assert rated == rate("greedy", games=2, puzzles=2, reviews=0).to_dict()

    flags = "--bots", "mcts:4", "--games", 2, "--seed", 5, "--max-turns", 6, "--out", "shards"
    assert launch("nucleum", "selfplay", *flags, "--cluster", address).wait(120) == 0
    run_selfplay(["mcts:4"], 2, seed=5, max_turns=6, out="local-shards")
    assert pq.read_table("shards").equals(pq.read_table("local-shards"))

    flags = "--generations", 1, "--games", 4, "--nodes", 2, "--max-turns", 6, "--seed", 5
    for name, *where in ("there", "--cluster", address), ("here", "--jobs", 1):
        assert launch("nucleum", "train", *flags, "--out", name, *where).wait(120) == 0
    there, here = (json.loads(Path(n, "checkpoint.json").read_text()) for n in ("there", "here"))
    assert there["generations"][0]["gain"] == here["generations"][0]["gain"]
    assert there["generations"][0]["miss"] == here["generations"][0]["miss"]

    Path("gate").touch()
    arena = launch(*command, stderr=PIPE)
    eventually(lambda: len(waiting()) == 3)
    scheduler.kill()
    errors = arena.communicate(timeout=120)[1]
    assert (arena.returncode, errors.count("\n")) == (2, 1), errors
    assert "the cluster failed" in errors


def test_a_worker_that_joins_without_the_bot_stops_the_run(launch, monkeypatch):
    Path("site").mkdir()
    Path("own.py").rename("site/own.py")
    address = launch("scheduler").stdout.readline().strip()
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(Path("site").absolute()), *sys.path]))
    having = launch("worker", address)
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(sys.path))
    Path("gate").touch()
    flags = "--bots", "own:Gated,random", "--games", 8, "--max-turns", 4, "--time-limit", 600
    arena = launch("nucleum", "arena", *flags, "--out", "out", "--cluster", address, stderr=PIPE)
    eventually(lambda: waiting() and len(games_in("out")) == 2)
    lacking = launch("worker", address).stdout.readline().strip()
    having.kill()
    errors = arena.communicate(timeout=120)[1]
    assert arena.returncode == 2
    assert "the module own is missing" in errors and f"(on the worker {lacking})" in errors
    assert [game["forfeit"] for game in games_in("out")] == [None, None]


def test_a_worker_with_another_release_is_refused_at_once(launch, monkeypatch):
    address = launch("scheduler").stdout.readline().strip()
    worker = launch("worker", address).stdout.readline().strip()
    with cluster.connect(address) as client:
        assert list(cluster.pool_of(client).map(abs, [-1, -2])) == [1, 2]
    monkeypatch.setattr(cluster, "__version__", "0.0.1")
    refusal = pytest.raises(InvalidOptions, match=rf"worker {worker} has nucleum .*, not 0\.0\.1")
    with refusal, cluster.connect(address):
        pass


def test_an_address_where_nothing_answers(refused, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{reserved.getsockname()[1]}"
        error = refused("arena", "--bots", "random,random", "--cluster", address, "--out", "out")
    assert f"no Dask scheduler answers at {address}" in error
    assert not Path("out").exists()


def test_without_the_extra(refused, monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda name: None)
    assert '".[cluster]"' in refused("arena", "--bots", "random,random", "--cluster", "127.0.0.1:1")
