"""One name in a result is one bot."""

import json
import shlex
import shutil
import sys
from pathlib import Path

import pytest

from nucleum import Game, InvalidOptions
from nucleum.arena import run_arena, run_selfplay
from nucleum.arena.simulate.run import Lineup
from nucleum.engine.expert import SHIPPED, Weights
from nucleum.runs import digests
from tests.arena.runs import games_in
from tests.released.fixtures import HERE, read, unpack
from tests.released.using import LISTENING_BOT

MINE = """
import json
MODEL = open("model.json").read()
class Bot:
    def __init__(self, net=None): ...
    def choose(self, game):
        from helper import END
        return game.legal_actions()[END]
"""
FILES = {
    "far/mine.py": MINE,
    "far/helper.py": "END = -1\n",
    "pack/__init__.py": "",
    "pack/bot.py": "from .inner import Bot\n",
    "pack/inner.py": "from nucleum.bots import RandomBot as Bot\n",
    "model.json": "{}",
    "net.onnx": "net",
    "script.py": LISTENING_BOT,
    "heard.log": "",
}
PROGRAM = f"exec:{shlex.quote(sys.executable)} script.py heard.log"
SMALL = {"seed": 1, "max_turns": 2, "out": "out"}


@pytest.fixture(autouse=True)
def files(folder):
    for name, text in FILES.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text)
    shutil.copyfile(SHIPPED, "weights")


def edit(name):
    Path(name).write_bytes(Path(name).read_bytes() + b"\n")


def other_weights():
    stored = (read(path.with_suffix("")) for path in sorted(HERE.glob("0.2.0/weights/*.gz")))
    return next(data for data in stored if data != SHIPPED.read_bytes())


def stored():
    return {path: path.read_bytes() for path in Path("out").iterdir()}


@pytest.mark.parametrize(
    ("bot", "parts"),
    [
        (
            "far/mine.py:Bot:net=net.onnx",
            ["far/mine.py", "far/helper.py", "model.json", "net.onnx"],
        ),
        ("pack.bot:Bot", ["pack/__init__.py", "pack/bot.py", "pack/inner.py"]),
        (PROGRAM, ["script.py"]),
        ("expert:2:weights=weights", ["weights"]),
    ],
)
@pytest.mark.parametrize("play", [run_arena, run_selfplay])
def test_a_run_resumes_only_with_the_files_that_it_began_with(play, bot, parts):
    report, before = play([bot, "random"], 2, **SMALL), stored()
    for part in parts:
        old = Path(part).read_bytes()
        edit(part)
        module = part.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        with pytest.raises(InvalidOptions, match=f"(file {part}|module {module}) has changed"):
            play(games=4, out="out", resume=True)
        assert play(out="out", resume=True) == report and stored() == before
        Path(part).write_bytes(old)
    assert play(games=4, out="out", resume=True).games == 4


@pytest.mark.parametrize(("play", "jobs"), [(run_arena, 1), (run_arena, 2), (run_selfplay, 1)])
def test_weights_replaced_during_a_run_play_no_game(play, jobs):
    def replace(done, _):
        Path("weights").write_bytes(other_weights())

    with pytest.raises(InvalidOptions, match="the file weights has changed"):
        play(["expert:2:weights=weights", "random"], 2, jobs=jobs, progress=replace, **SMALL)
    assert not list(Path("out").glob("shard*")) and (play is run_selfplay or not games_in("out"))


def test_weights_replaced_during_a_simulation():
    lineup = Lineup(Game(chance="explicit", max_turns=2), ["expert:2:weights=weights"], 1, 1)
    with pytest.raises(InvalidOptions, match="the file weights has changed"):
        lineup.run(2, None, lambda _: Path("weights").write_bytes(other_weights()))


def test_other_shipped_weights_are_another_expert(monkeypatch):
    run_arena(["expert:2", "random"], 2, **SMALL)
    monkeypatch.setattr(digests, "load_weights", lambda _: Weights(other_weights()))
    with pytest.raises(InvalidOptions, match="the built-in bot expert has changed"):
        run_arena(games=4, out="out", resume=True)


def test_another_release_may_word_the_same_rules_otherwise(monkeypatch):
    run_arena(["random", "random"], 2, **SMALL)
    monkeypatch.setattr(digests, "compile_tables", lambda *_: "other words")
    with pytest.raises(InvalidOptions, match="rules and components has changed"):
        run_arena(games=4, out="out", resume=True)
    plan = Path("out/_run.json")
    plan.write_text(json.dumps(json.loads(plan.read_text()) | {"nucleum": "0.0.1"}))
    assert run_arena(games=4, out="out", resume=True).games == 4


def test_a_released_run_gets_digests_when_it_next_plays(tmp_path):
    folder = unpack(HERE / "0.2.0/runs/arena", tmp_path)
    run_arena(games=6, out=folder, resume=True)
    assert "engine" in json.loads((folder / "_run.json").read_text())["digests"]


def test_a_shard_of_an_edited_bot_is_of_another_run():
    run_selfplay(["own.py:Plain"], 1, **SMALL)
    edit("own.py")
    run_selfplay(["own.py:Plain"], 1, **SMALL | {"out": "other"})
    shutil.copy("other/shard-000000.parquet", "out")
    with pytest.raises(ValueError, match="another run"):
        run_selfplay(out="out", resume=True)


def test_a_workers_hash_seed_does_not_reach_a_bot(monkeypatch):
    choice = "next(iter({*map(game.action_text, game.legal_actions())}))"
    Path("sets.py").write_text(f"class Bot:\n    def choose(self, game): return {choice}")
    for seed in "12":
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        run_arena(["sets.py:Bot", "random"], 1, seed=1, max_turns=20, out=seed)
    assert games_in("1") == games_in("2")
