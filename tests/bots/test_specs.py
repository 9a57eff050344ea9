"""Bots by name."""

import pickle
import sys

import pytest

import nucleum
from nucleum.bots import Bot, RandomBot, make_bot, specs

OWN = """
from neighbour_of_a_bot import END

class Plain:
    def choose(self, game):
        return game.legal_actions()[END]

class Seeded(Plain):
    def __init__(self, seed):
        self.seed = seed

class Needy(Plain):
    def __init__(self, depth):
        pass

class Mute:
    pass
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "own_bots.py").write_text(OWN)
    (tmp_path / "neighbour_of_a_bot.py").write_text("END = -1")
    (tmp_path / "typo.py").write_text("\nclass Bot(:")
    (tmp_path / "lacking.py").write_text("import no_such_library")
    (tmp_path / "leaving.py").write_text("raise SystemExit(3)")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setitem(specs.BUILT_IN, "deep", specs.BuiltIn(lambda *given: given, searches=True))


def played(bot):
    game = nucleum.Game(seed=1)
    while not game.is_over:
        game.apply(bot.choose(game))
    return game


def test_a_seed_fixes_the_random_bot():
    assert isinstance(RandomBot(), Bot)
    history = played(RandomBot(5)).history
    assert played(make_bot(" Random ", 5)).history == history
    assert played(pickle.loads(pickle.dumps(RandomBot(5)))).history == history
    assert played(RandomBot(6)).history != history


def test_there_is_no_choice_after_the_end():
    with pytest.raises(nucleum.IllegalAction, match="the game is over"):
        RandomBot().choose(played(RandomBot(1)))


@pytest.mark.parametrize(
    ("spec", "budget"),
    [("deep", (None, None)), ("deep:1000", (1000, None)), ("deep:0.5s", (None, 0.5))],
)
def test_budgets(spec, budget):
    assert make_bot(spec, 7) == (7, budget)


@pytest.mark.parametrize("source", ["own_bots.py", "own_bots"])
def test_a_class_of_your_own(source):
    game = nucleum.Game(seed=1)
    assert make_bot(f"{source}:Plain", 3).choose(game) == game.legal_actions()[-1]
    assert make_bot(f"{source}:Seeded", 3).seed == 3


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        ("", "there is no bot ''"),
        ("clever", "there is no bot 'clever'; there are random"),
        ("own_bots.py", "file.py:Class"),
        (None, "named by text"),
        ("random:5", "takes no budget"),
        ("deep:0", "above 0"),
        ("deep:-1", "above 0"),
        ("deep:nans", "above 0"),
        ("deep:" + "9" * 5000, "above 0"),
        ("missing.py:Bot", "there is no such file"),
        ("missing.inner:Bot", "there is no module missing.inner"),
        ("a/b:Bot", "neither a module nor a file"),
        ("own_bots.py:Plane", "no class Plane there; there are Plain, Seeded, Needy"),
        ("own_bots.py:Needy", "missing 1 required positional argument: 'depth'"),
        ("own_bots.py:Mute", "no method choose"),
        ("typo.py:Bot", r"SyntaxError: .* \(typo.py, line 2\)"),
        ("lacking:Bot", r"No module named 'no_such_library' \(lacking.py, line 1\)"),
        ("leaving.py:Bot", "SystemExit: 3"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_spec_says_why(spec, cause):
    with pytest.raises(nucleum.InvalidOptions, match=cause):
        make_bot(spec)
