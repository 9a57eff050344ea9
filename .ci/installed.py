"""Uses an installed nucleum, with no extra, from a folder of its own."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import nucleum
from nucleum import _core
from nucleum.bots import GreedyBot

checkout = Path(__file__).resolve().parents[1]
assert not Path(nucleum.__file__).resolve().is_relative_to(checkout / "python"), "not installed"
assert _core.RELEASE, "the core is a debug build"
assert (Path(nucleum.__file__).parent / "web/static/shared").is_dir(), "the app lacks its pages"

with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    game, bot = nucleum.Game(1, seed=1, expansions=("australia", "eri"), patrons=True), GreedyBot(1)
    while not game.is_over:
        game.apply(bot.choose(game))
    assert not game.truncated and game.baron_log()
    game.save("game.json")
    assert nucleum.load("game.json").scores() == game.scores()
    for command in (
        "replay game.json --html game.html --nodes 5",
        "show game.json --svg game.svg",
        "simulate --players 4 --expansion australia --expansion eri --games 100 --json",
        "analyze game.json --nodes 5",
        "components export",
        "puzzles check --count 1 --jobs 1",
        "verify --games 1 --positions 1 --jobs 1",
    ):
        run = [sys.executable, "-I", "-m", "nucleum", *command.split()]
        subprocess.run(run, check=True, stdout=subprocess.DEVNULL)
    assert Path("game.html").stat().st_size > Path("game.svg").stat().st_size > 0
    os.chdir(checkout)

print(f"nucleum {nucleum.__version__} played the Baron with both expansions: {game.scores()}")
