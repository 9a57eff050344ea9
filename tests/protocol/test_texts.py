"""The game and its rules as text in `nucleum engine`."""

from nucleum import Game
from tests.protocol.test_engine import Client


def test_the_texts_are_those_of_python():
    ask, game = Client(), Game(players=3, seed=1)
    ask("new", seed=1, options={"players": 3})
    assert ask("to_text", game=1)["text"] == game.to_text()
    assert ask("to_text", game=1, seat=1)["text"] == game.to_text(1)
    rules = ask("rules_text", game=1)
    assert rules["text"] == game.rules_text()
    entry = next(term for term in rules["glossary"] if term["key"] == "urbanize")
    assert entry.keys() == {"key", "title", "text"}
    assert f"\nUrbanize: {entry['text']}\n" in rules["text"]
