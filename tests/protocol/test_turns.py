"""Listing and taking whole turns in `nucleum engine`."""

import pytest

from nucleum import Game
from tests.protocol.test_engine import Client

OPTIONS = {"experiments": ["A", "C"]}


@pytest.fixture
def ask():
    client = Client()
    client("new", seed=1, options=OPTIONS)
    return client


def test_the_turns_are_those_of_python(ask):
    turns = [
        {"actions": [*t.actions], "text": t.text} for t in Game(seed=1, **OPTIONS).legal_turns()
    ]
    every, some = ask("legal_turns", game=1), ask("legal_turns", game=1, limit=9)
    assert (every["legal_turns"], every["complete"]) == (turns, True)
    assert (some["legal_turns"], some["complete"]) == (turns[:9], False)


@pytest.mark.parametrize("form", ["actions", "text"])
def test_a_listed_turn_is_taken(ask, form):
    turn, game = ask("legal_turns", game=1, limit=400)["legal_turns"][-1], Game(seed=1, **OPTIONS)
    for action in turn["actions"]:
        game.apply(action)
    assert ask("apply_turn", game=1, turn=turn[form])["current_player"] == game.current_player
    assert ask("position", game=1)["position"] == game.to_dict()


@pytest.mark.parametrize(
    ("command", "fields", "kind", "message"),
    [
        ("apply_turn", {"turn": "play SA1; recharge"}, "illegal_action", "step 2 of 2: 'recharge'"),
        ("apply_turn", {"turn": []}, "illegal_action", "has none"),
        ("apply_turn", {"turn": [[1]]}, "bad_request", "turn[0]"),
        ("legal_turns", {"limit": 100_001}, "invalid_options", "from 1 to 100000"),
    ],
)
def test_a_refusal_changes_nothing(ask, command, fields, kind, message):
    before = ask("record", game=1)
    error = ask.send(command, game=1, **fields)["error"]
    assert error["kind"] == kind and message in error["message"]
    assert ask("record", game=1) == before
