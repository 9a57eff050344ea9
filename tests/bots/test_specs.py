"""Bots by name."""

import hashlib
import pickle
from pathlib import Path
from typing import NamedTuple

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

class Open(Plain):
    def __init__(self, **given):
        self.given = given

class Mute:
    pass
"""


class Deep(NamedTuple):
    nodes: int | None = None
    seed: int | None = None
    seconds: float | None = None
    weights: str | None = None


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "own_bots.py").write_text(OWN)
    (tmp_path / "neighbour_of_a_bot.py").write_text("END = -1")
    (tmp_path / "typo.py").write_text("\nclass Bot(:")
    (tmp_path / "lacking.py").write_text("import no_such_library")
    (tmp_path / "leaving.py").write_text("raise SystemExit(3)")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(specs.BUILT_IN, "deep", specs.BuiltIn(Deep, "nodes", files=("weights",)))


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
    ("spec", "given"),
    [
        ("deep", {}),
        ("deep:1000", {"nodes": 1000}),
        ("deep:0.5s", {"seconds": 0.5}),
        ("deep:nodes=9:seconds=2", {"nodes": 9, "seconds": 2}),
        ("Deep:1000:weights=Best.bin", {"nodes": 1000, "weights": "Best.bin"}),
    ],
)
def test_budgets_and_arguments_of_a_built_in_bot(spec, given):
    assert make_bot(spec, 7) == make_bot(specs.tidy_spec(spec), 7) == Deep(seed=7, **given)


def test_the_files_of_a_spec_are_relative_to_the_given_folder():
    assert Path(specs.find_bot("deep:weights=w.bin", "far")(1).weights) == Path("far/w.bin")
    assert specs.files_of("deep:5:weights=w.bin", "far") == [Path("far/w.bin")]
    assert specs.files_of("deep:5") == []


@pytest.mark.parametrize(
    ("text", "given"),
    [
        ("a=3:b=-.5:c=1e-3:d=2.", {"a": 3, "b": -0.5, "c": 0.001, "d": 2.0}),
        ("a=true:b=False:c=None", {"a": True, "b": False, "c": None}),
        ('a=bold:b="3":c="x:y=z":d=""', {"a": "bold", "b": "3", "c": "x:y=z", "d": ""}),
        (r"a=C:\nets\lr=3:b=other.py:Bot", {"a": r"C:\nets\lr=3", "b": "other.py:Bot"}),
        ('a=[64, 64]:b={"k":1}', {"a": [64, 64], "b": {"k": 1}}),
    ],
)
def test_arguments_of_your_own_class(text, given):
    assert repr(make_bot(f"own_bots.py:Open:{text}").given) == repr(given)


def test_each_instance_has_arguments_of_its_own():
    make = specs.find_bot("own_bots.py:Open:seen=[]")
    make(1).given["seen"].append(1)
    assert make(2).given == {"seen": []}


def test_a_module_may_have_the_name_of_a_built_in_bot():
    Path("deep.py").write_text(OWN)
    assert make_bot("deep:Seeded", 3).seed == 3


def test_a_bot_from_a_file_unpickles_under_its_released_name():
    kind = type(make_bot("own_bots.py:Plain"))
    digest = hashlib.sha256(bytes(Path("own_bots.py").resolve())).hexdigest()[:16]
    assert pickle.loads(f"c_nucleum_bot_{digest}\nPlain\n.".encode()) is kind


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
        ("deep:5:nodes=6", "nodes is given twice"),
        ("deep:depth=6", "no argument depth; it takes nodes, seconds, weights"),
        ("deep:weights=6", "weights must be a file's path"),
        ("greedy:depth=6", "it takes none"),
        ("mcts:simulations=many", "simulations must be"),
        ("random:seed=1", "cannot set seed"),
        ("own_bots.py:Open:a=1:a=2", "a is given twice"),
        ("own_bots.py:Open:a=", "a has no value"),
        ("own_bots.py:Open:a=[1,", "starts as JSON"),
        ("own_bots.py:Needy:depth=1:dept=2", "unexpected keyword argument 'dept'"),
        ("own_bots.py:depth=1", "file.py:Class"),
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
