"""The server as a program sees it: its guards, its folder, and moves that are never lost."""

import json
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import nucleum
from nucleum.cli import main
from nucleum.web import reviewing
from nucleum.web.guards import MAX_BODY_BYTES
from tests.web.clicking import put
from tests.web.serving import owner_of, serving

NEW = {"name": "g", "seats": ["human", "human"], "experiments": ["A", "C"], "seed": 1}


def ask(client, route, **fields):
    response = client.post(f"/api/{route}", json=fields)
    assert response.status_code == 200, response.text
    return response.json()


def started(client, **fields):
    """The fields that name a new game and its version."""
    name = ask(client, "new", **NEW | fields)["name"]
    return {"game": name, "version": ask(client, "state", game=name)["version"]}


def link_for(client, game, seat):
    return ask(client, "link", game=game, seat=seat)["link"]


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "example.test"},
        {"host": "127.0.0.1:1"},
        {"origin": "http://example.test"},
        {"origin": "http://127.0.0.1:1"},
        {"origin": "null"},
        {"sec-fetch-site": "cross-site", "sec-fetch-dest": "script"},
    ],
    ids=str,
)
def test_another_host_or_origin_is_refused(client, folder, headers):
    assert client.get("/api/lobby", headers=headers).status_code == 403
    assert client.post("/api/new", json=NEW, headers=headers).status_code == 403
    assert list(folder.iterdir()) == []


def test_an_oversized_request_is_refused(client):
    body = b" " * MAX_BODY_BYTES + json.dumps(NEW).encode()
    assert client.post("/api/new", content=body).status_code == 413
    assert client.post("/api/new", content=iter([body])).status_code == 413
    assert ask(client, "new", **NEW) == {"name": "g.json"}


def test_a_page_can_name_no_path_and_no_code(client, folder):
    outside = folder.parent
    nucleum.Game().save(outside / "other.json")
    (outside / "box.toml").write_text("")
    (outside / "bot.py").write_text(f"open({str(outside / 'ran')!r}, 'w')")
    (folder / "link.json").symlink_to(outside / "other.json")
    put(folder, nucleum.Game(), ["human", f"{outside}/bot.py:Bot"], "sent.json")
    put(folder, nucleum.Game(), ["human", f"expert:weights={outside}/box.toml"], "weights.json")
    before = sorted(outside.rglob("*"))
    names = ["../other.json", str(outside / "other.json"), "link.json", "a\0.json", "a" * 300]
    for route, fields in [
        *(("state", {"game": name}) for name in (*names, "sent.json", "weights.json")),
        *(("new", NEW | {"name": name}) for name in names),
        ("new", NEW | {"components": "../box.toml"}),
        ("new", NEW | {"seats": ["human", f"{outside}/bot.py:Bot"]}),
        ("new", NEW | {"seats": ["human", f"expert:weights={outside}/box.toml"]}),
        ("analyze", {"game": "sent.json", "weights": f"{outside}/box.toml"}),
        ("upload", {"name": "../up.json", "text": (outside / "other.json").read_text()}),
        ("upload", {"name": "notes.json", "text": "my notes"}),
    ]:
        response = client.post(f"/api/{route}", json=fields)
        assert response.status_code == 400, (fields, response.text)
        assert response.json()["error"]["message"]
    assert client.get("/static/%2e%2e/app.py").status_code == 404
    assert sorted(outside.rglob("*")) == before
    assert ask(client, "look", game="sent.json")["view"]["moves"] == 0


@pytest.mark.parametrize("spec", ["expert:weights=/some/file", "expert:depth=3", "mine.py:Bot"])
def test_a_game_of_a_refused_bot_is_tried_again_without_it(client, folder, spec):
    put(folder, nucleum.Game(experiments=("A", "C")), ["human", spec])
    name = ask(client, "retry", game="game.json")["name"]
    assert (folder / f"{name}.seats").read_text() == "human,expert\n"


def test_a_taken_name_gets_a_number_and_a_damaged_file_is_listed(client, folder):
    (folder / "g.json").write_text("my notes")
    assert ask(client, "new", **NEW) == {"name": "g-2.json"}
    games = {game["name"]: game for game in ask(client, "games")["games"]}
    assert "not a complete JSON document" in games["g.json"]["fault"]
    assert len(games["g-2.json"]["seats"]) == 2
    assert (folder / "g.json").read_text() == "my notes"


def test_of_two_tabs_one_moves_and_the_other_is_told(client, folder):
    seen = started(client)

    def move(tile):
        return client.post("/api/apply", json=seen | {"actions": [f"play {tile}"]}).status_code

    with ThreadPoolExecutor() as pool:
        statuses = dict(zip(tiles := ("SA1", "SA2", "SA3"), pool.map(move, tiles), strict=True))
    assert sorted(statuses.values()) == [200, 409, 409]
    assert statuses[nucleum.load(folder / "g.json").players[0].played[0]] == 200
    assert client.post("/api/undo", json=seen).status_code == 409


def test_a_move_made_in_the_terminal_is_kept_and_half_a_move_is_not(client, folder):
    seen = started(client)
    refused = client.post("/api/apply", json=seen | {"actions": ["play SA1", "recharge"]})
    assert refused.json()["error"]["type"] == "IllegalAction"
    game = nucleum.load(folder / "g.json")
    assert game.history == []
    game.apply("recharge")
    game.save(folder / "g.json")
    assert client.post("/api/apply", json=seen | {"actions": ["play SA1"]}).status_code == 409
    assert ask(client, "state", game="g.json")["view"]["turn"] == 1


def test_a_killed_server_loses_no_move(folder):
    command = [sys.executable, "-m", "nucleum", "serve", folder, "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            link = server.stdout.readline().split()[-1]
            assert link.startswith("http://127.0.0.1:")
            with owner_of(link) as client:
                version = ask(client, "apply", **started(client), actions=["play SA1"])["version"]
        finally:
            server.send_signal(signal.SIGKILL)
    with (
        serving(folder) as server,
        owner_of(server.link) as client,
    ):
        state = ask(client, "apply", game="g.json", version=version, actions=["do develop"])
    assert state["view"]["moves"] == 2


def test_your_own_bot_thinks_without_blocking_and_its_late_move_is_dropped(folder, tmp_path):
    (tmp_path / "slow.py").write_text(
        "import threading\n"
        "class Bot:\n"
        "    asked, go = threading.Event(), threading.Event()\n"
        "    def choose(self, game):\n"
        "        self.asked.set()\n"
        "        self.go.wait()\n"
        "        return 'recharge'\n"
    )
    spec = f"{tmp_path}/slow.py:Bot"
    bot = nucleum.bots.make_bot(spec)
    with (
        serving(folder, [spec]) as server,
        owner_of(server.link) as client,
        ThreadPoolExecutor() as pool,
    ):
        seen = started(client, seats=["human", spec])
        seen["version"] = ask(client, "apply", **seen, actions=["recharge"])["version"]
        thinking = pool.submit(client.post, "/api/advance", json=seen)
        try:
            assert bot.asked.wait(120)
            undone = ask(client, "undo", **seen)
        finally:
            bot.go.set()
        assert (undone["view"]["moves"], thinking.result().status_code) == (0, 409)
        ask(client, "apply", game="g.json", version=undone["version"], actions=["recharge"])
        assert ask(client, "advance", **seen)["view"]["turn"] == 2


def test_a_review_stops_when_its_page_hangs_up(client, monkeypatch):
    closed = threading.Event()

    def endless(game, nodes):
        try:
            while not closed.wait(0.01):
                yield {}
        finally:
            closed.set()

    monkeypatch.setattr(reviewing, "review_data", endless)
    with client.stream("POST", "/api/review", json={"game": started(client)["game"]}) as response:
        assert next(response.iter_lines()) == "{}"
    assert closed.wait(60)


def test_bad_flags_are_refused_before_anything_is_made(tmp_path, address, capsys):
    folder = str(tmp_path / "new")
    assert main(["serve", folder, "--bots", "greedy", "missing.py:Bot", "--no-browser"]) == 2
    assert "missing.py:Bot cannot be loaded" in capsys.readouterr().err
    assert main(["serve", folder, "--no-browser", "--port", address.rpartition(":")[2]]) == 2
    assert "is in use" in capsys.readouterr().err
    assert not (tmp_path / "new").exists()


def test_undo_takes_back_the_whole_first_action_of_a_game(client):
    seen = started(client)
    laid = ask(client, "apply", **seen, actions=["rail SA1", "lay Leipzig-Grimma 1"])
    assert ask(client, "undo", **seen | {"version": laid["version"]})["view"]["moves"] == 0
