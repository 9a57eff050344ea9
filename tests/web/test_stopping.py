"""Ctrl-C ends the server, and thinking ends with its page."""

import json
import os
import signal
import subprocess
import sys
import threading
from contextlib import closing
from http.client import HTTPConnection

import pytest

import nucleum
from nucleum.engine.expert import MAX_NODES, Weights, cancel_check
from nucleum.web import reviewing
from tests.web.clicking import put
from tests.web.serving import owner_of

BUSY = {
    "sleeping": "time.sleep(1e6)",
    "holding the GIL": "sum(itertools.repeat(0))",
    "waiting for a pool": "ThreadPoolExecutor().submit(time.sleep, 1e6).result()",
    "searching": "nucleum.analyze(game, seconds=10_000)",
}


def unanswered(client, route, **fields):
    """The connection of a request whose answer is not read."""
    connection = HTTPConnection(client.base_url.host, client.base_url.port)
    headers = {"authorization": client.headers["authorization"]}
    connection.request("POST", f"/api/{route}", json.dumps(fields), headers)
    return closing(connection)


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize("busy", BUSY)
def test_one_ctrl_c_ends_the_server_whatever_a_bot_does(folder, tmp_path, busy):
    (tmp_path / "bot.py").write_text(
        "import itertools, time, nucleum\n"
        "from concurrent.futures import ThreadPoolExecutor\n"
        "class Bot:\n"
        "    def choose(self, game):\n"
        "        print('thinking', flush=True)\n"
        f"        {BUSY[busy]}\n"
    )
    spec = f"{tmp_path}/bot.py:Bot"
    put(folder, nucleum.Game(experiments=("A", "C")), [spec, "human"])
    before = (folder / "game.json").read_bytes()
    command = [sys.executable, "-m", "nucleum", "serve", folder, "--port=0", "--no-browser"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, "--bots", spec], **pipes) as server:
        try:
            with owner_of(server.stdout.readline().split()[-1]) as client:
                version = client.post("/api/state", json={"game": "game.json"}).json()["version"]
                with unanswered(client, "advance", game="game.json", version=version):
                    assert "thinking\n" in server.stdout
                    server.send_signal(signal.SIGINT)
                    assert server.wait(60) == -signal.SIGINT
            assert server.stderr.read() == ""
        finally:
            server.kill()
    assert (folder / "game.json").read_bytes() == before


@pytest.mark.parametrize(
    ("route", "fields"), [("analyze", {}), ("analyze", {"move": 0}), ("review", {})], ids=str
)
def test_a_search_stops_when_its_page_hangs_up(client, folder, monkeypatch, caplog, route, fields):
    game = nucleum.Game(seed=1, experiments=("A", "C"))
    game.apply("recharge")
    put(folder, game, ["human", "human"])
    searching, stopped, search = threading.Event(), threading.Event(), Weights.search

    def watched(*arguments):
        check, calls = cancel_check.get(), iter([False])

        def check_and_tell():
            check()
            # The first check comes before the search begins.
            if next(calls, True):
                searching.set()

        cancel_check.set(check_and_tell)
        try:
            return search(*arguments)
        except BaseException:
            stopped.set()
            raise

    monkeypatch.setattr(Weights, "search", watched)
    monkeypatch.setitem(reviewing.EFFORTS, "deep", MAX_NODES // 20)
    with unanswered(client, route, game="game.json", effort="deep", **fields):
        assert searching.wait(60)
    assert stopped.wait(60)
    assert client.get("/api/lobby").status_code == 200
    assert caplog.text == ""
