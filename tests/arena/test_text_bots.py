"""An external bot that reads the game as text."""

import json
import shlex
import sys
from itertools import pairwise
from pathlib import Path

from nucleum import Game
from nucleum.arena import run_arena

PROGRAM = """
import json, sys
for message in map(json.loads, sys.stdin):
    print(json.dumps(message), file=open("messages", "a"), flush=True)
    if message["type"] == "start":
        print(json.dumps({"protocol": 1, "text": True}), flush=True)
    elif message["type"] == "choose":
        print(json.dumps({"action": message["text"].splitlines()[-1]}), flush=True)
"""


def test_it_gets_the_text_at_each_decision_and_the_rules_once_a_game():
    Path("program.py").write_text(PROGRAM)
    bot = f"p=exec:{shlex.quote(sys.executable)} -S program.py"
    assert run_arena([bot, "random"], 2, seed=1, max_turns=6).forfeited == 0
    messages = [json.loads(line) for line in Path("messages").read_text().splitlines()]
    assert sum("text" in message for message in messages) > 4
    for before, message in pairwise(messages):
        if is_first := before["type"] == "start":
            game = Game(**before["options"] | {"chance": "explicit"})
        if message["type"] == "choose":
            for event in message["events"]:
                game.apply(event)
            assert message["text"] == game.to_text()
            assert message.get("rules_text") == (game.rules_text() if is_first else None)
