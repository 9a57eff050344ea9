"""`nucleum engine`, as a client sees it."""

import io
import json
import subprocess
import sys

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import nucleum
from nucleum.protocol import engine, requests


class Client:
    def __init__(self):
        self.engine = engine.Engine()

    def line(self, line):
        return json.loads(msgspec.json.encode(self.engine.reply(line)))

    def send(self, command, **fields):
        return self.line(json.dumps({"command": command, **fields}).encode())

    def __call__(self, command, **fields):
        reply = self.send(command, **fields)
        assert reply["ok"], reply
        return reply


@pytest.fixture
def ask():
    """A client with game 1 open."""
    client = Client()
    client("new", seed=1)
    return client


def test_a_process_answers_each_line_at_once_and_outlives_bad_ones():
    command = [sys.executable, "-m", "nucleum", "engine"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:

        def reply(line):
            process.stdin.write(line + b"\n")
            process.stdin.flush()
            return json.loads(process.stdout.readline())

        assert reply(b'{"command": "new", "id": "a"}')["id"] == "a"
        assert "not a complete JSON" in reply(b"{")["error"]["message"]
        assert "limit of 16 MiB" in reply(b"x" * (requests.MAX_LINE + 99))["error"]["message"]
        assert reply(b'{"command": "legal", "game": 1}')["legal"]
    assert process.returncode == 0


def test_lines_as_windows_writes_them():
    replies = io.BytesIO()
    engine.serve(io.BytesIO(b'\xef\xbb\xbf{"command":"hello"}\r\n\r\n{"command":"new"}'), replies)
    hello, new = map(json.loads, replies.getvalue().splitlines())
    assert (hello["protocol"], hello["nucleum"], new["game"]) == (1, nucleum.__version__, 1)


@pytest.mark.parametrize(
    "options", [{"players": 1}, {"players": 3, "expansions": ["australia", "eri"]}]
)
def test_a_whole_game_is_the_one_that_python_plays(ask, options, tmp_path):
    game = nucleum.Game(seed=2**64 - 1, **options)
    state = ask("new", options=options, seed=str(2**64 - 1))
    while not state["is_over"]:
        legal = ask("legal", game=2)["legal"]
        assert [action["id"] for action in legal] == game.legal_actions()
        action = ask("suggest", game=2, bot="greedy", seed=len(game.history))["action"]
        assert action in legal
        state = ask("apply", game=2, action=action["text" if game.turn % 2 else "id"])
        game.apply(action["id"])
        assert state["current_player"] == game.current_player
    assert (state["scores"], state["winners"]) == (game.scores(), game.winners())
    assert ask("position", game=2)["position"] == game.to_dict()
    assert "over" in ask.send("suggest", game=2, bot="random")["error"]["message"]
    record = ask("record", game=2)["record"]
    (tmp_path / "game.json").write_text(json.dumps(record))
    assert nucleum.load(tmp_path / "game.json").history == game.history
    assert ask("record", game=ask("load", record=record)["game"])["record"] == record


def test_clone_undo_and_close(ask):
    before = ask("position", game=1)["position"]
    assert ask("clone", game=1)["seed"] == "1"
    assert ask("clone", game=1, seed=9)["seed"] == "9"
    ask("apply", game=2, action="experiment A")
    assert ask("position", game=1)["position"] == before != ask("position", game=2)["position"]
    ask("undo", game=2)
    assert ask("position", game=2)["position"] == before
    ask("close", game=2)
    assert not ask.send("legal", game=2)["ok"]
    assert ask("load", position=before)["game"] == 4
    assert ask("position", game=4)["position"] == before


def test_explicit_chance(ask):
    assert ask("new", options={"chance": "explicit"})["current_player"] == "chance"
    assert sum(each["probability"] for each in ask("legal", game=2)["legal"]) == pytest.approx(1)
    assert "chance" in ask.send("suggest", game=2, bot="random")["error"]["message"]


def test_the_limit_of_open_games(ask, monkeypatch):
    monkeypatch.setattr(engine, "MAX_GAMES", 1)
    assert "close some" in ask.send("clone", game=1)["error"]["message"]
    ask("close", game=1)
    assert ask("new")["game"] == 2


@pytest.mark.parametrize(
    ("line", "kind", "cause"),
    [
        (b"\xff", "bad_request", "not UTF-8"),
        (b"[]", "bad_request", "JSON object"),
        (b"[" * 100_000, "bad_request", "nests deeper"),
        ({}, "bad_request", "one of hello, new"),
        ({"command": "hello", "id": []}, "bad_request", "id must be"),
        ({"command": "hello", "protocol": 2}, "bad_request", "protocol must be 1"),
        ({"command": "legal"}, "bad_request", "missing required field `game`"),
        ({"command": "legal", "game": 7}, "bad_request", "open game"),
        ({"command": "new", "players": 3}, "bad_request", "unknown field `players`"),
        ({"command": "new", "seed": "x"}, "invalid_options", "seed must be"),
        ({"command": "new", "options": {"seed": 1}}, "invalid_options", "next to options"),
        ({"command": "new", "options": {"players": 9}}, "invalid_options", "players must be"),
        ({"command": "new", "options": {"components": "a.toml"}}, "invalid_options", "a path"),
        ({"command": "load"}, "bad_request", "either a record or a position"),
        ({"command": "load", "record": {}}, "invalid_data", "format"),
        ({"command": "apply", "game": 1, "action": "recharge"}, "illegal_action", "Legal: "),
        ({"command": "apply", "game": 1, "action": -1}, "illegal_action", "no action -1"),
        ({"command": "undo", "game": 1}, "illegal_action", "undo"),
        ({"command": "suggest", "game": 1, "bot": "a.py:B"}, "invalid_options", "built-in"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_request_says_why_and_changes_nothing(ask, line, kind, cause):
    before = ask("record", game=1)
    reply = ask.line(line if isinstance(line, bytes) else json.dumps(line).encode())
    assert (reply["ok"], reply["error"]["kind"]) == (False, kind)
    assert cause in reply["error"]["message"]
    assert ask("record", game=1) == before


NAMES = st.sampled_from(list(nucleum.Options.__struct_fields__))
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(NAMES, inner, max_size=2),
    max_leaves=4,
)


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.sampled_from(list(requests.COMMANDS)), st.data())
def test_any_values_get_a_reply(command, data):
    ask = Client()
    ask("new", seed=1)
    names = requests.COMMANDS[command].__struct_fields__
    fields = {name: data.draw(st.just(1) | VALUES) for name in names if data.draw(st.booleans())}
    reply = ask.send(command, **fields)
    assert reply["ok"] != ("error" in reply)
