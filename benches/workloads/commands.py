"""Commands that a script runs again and again, each in a new process."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from benches.workloads.games import Work, _games

TARGETS: dict[str, float] = {}


def engine_request(size: int) -> Work:
    """A request to `nucleum engine`, of 10,000 for `legal` and `apply`"""
    game = _games(1, 1)[0]
    requests = []
    for number in range(1, 1 + 5000 * size // len(game.history)):
        requests.append({"command": "new", "seed": game.seed, "options": {"revision": 2}})
        for action in game.history:
            requests.append({"command": "legal", "game": number})
            requests.append({"command": "apply", "game": number, "action": action})
        requests.append({"command": "close", "game": number})
    lines = "\n".join(map(json.dumps, requests)) + "\n"
    return lambda: _run("engine", given=lines).count('"ok":true')


def replay(size: int) -> Work:
    """`nucleum replay` of a whole game"""
    return _on_file("replay", size)


def show(size: int) -> Work:
    """`nucleum show`"""
    return _on_file("show", size)


def simulate(size: int) -> Work:
    """A game of `nucleum simulate`, of 300 between Greedy bots"""
    flags = "--bots", "greedy,greedy", "--games", str(300 * size), "--revision", "2"
    return lambda: _run("simulate", *flags) and 300 * size


def _on_file(command: str, size: int) -> Work:
    folder = tempfile.TemporaryDirectory()
    _games(1, 1)[0].save(Path(folder.name, "game.json"))
    return lambda: len([_run(command, f"{folder.name}/game.json") for _ in range(size)])


def _run(*arguments: str, given: str = "") -> str:
    command = [sys.executable, "-m", "nucleum", *arguments]
    return subprocess.run(
        command, input=given, capture_output=True, encoding="utf-8", check=True
    ).stdout
