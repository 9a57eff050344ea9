"""Other engines as cases. docs/performance.md says what is timed."""

import itertools
import json
import random
import subprocess
from contextlib import ExitStack
from importlib import metadata
from pathlib import Path
from typing import Any

from nucleum import NucleumError, oracle
from nucleum.bench.cases import case
from nucleum.bench.timing import Case, Done, Sample, Work
from nucleum.bench.work import POSITIONS, clones, python_loop

PACKAGES = {
    "go-native": "open-spiel",
    "go-loop": "open-spiel",
    "go-clone": "open-spiel",
    "catanatron": "catanatron",
}


def go() -> Any:
    import pyspiel

    return pyspiel.load_game("go", {"board_size": 9})


def go_native() -> Work:
    import pyspiel

    # The bots keep their generators, so every game is a new one. Go has no use for the seed.
    game, bots = go(), [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(2)]

    def work() -> Done:
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, 0)
        return Done(state.move_number(), games=1)

    return work


def go_loop() -> Work:
    game, choice = go(), random.Random(0).choice

    def work() -> Done:
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))
            decisions += 1
        return Done(decisions, games=1)

    return work


def go_clones() -> Work:
    game, choice = go(), random.Random(0).choice

    def middle() -> Any:
        whole, half = game.new_initial_state(), game.new_initial_state()
        while not whole.is_terminal():
            whole.apply_action(choice(whole.legal_actions()))
        for action in whole.history()[: whole.move_number() // 2]:
            half.apply_action(action)
        return half

    return clones([middle() for _ in range(POSITIONS)])


def catanatron_loop() -> Work:
    from catanatron import Color, Game, RandomPlayer
    from catanatron.game import TURNS_LIMIT

    players = [RandomPlayer(color) for color in Color]
    # It takes the seed 0 for none.
    seeds, choice = itertools.count(1), random.Random(0).choice

    def work() -> Done:
        game, decisions = Game(players, seed=next(seeds)), 0
        # The end of a game, as its own `play` tests for it.
        while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
            game.execute(choice(game.state.playable_actions))
            decisions += 1
        return Done(decisions, games=1)

    return work


def oracle_loop() -> Work:
    return python_loop(oracle.Game(4, chance="explicit"))


class Peers(ExitStack):
    """The peers' cases. fastcatan's process lasts until the `with` block ends."""

    def __init__(self, fastcatan_python: Path) -> None:
        super().__init__()
        self._python = fastcatan_python
        self.versions: dict[str, str] = {}
        self.cases = (
            case("go-native", "Go 9x9 inside C++", go_native),
            case("go-loop", "Go 9x9, Python loop", go_loop),
            case("go-clone", "Go 9x9, clone()", go_clones, "clones", as_time=True),
            Case("fastcatan", "fastcatan, Python loop", lambda: self._ask_fastcatan),
            case("catanatron", "catanatron, Python loop", catanatron_loop),
            case("oracle", "The oracle, Python loop", oracle_loop),
        )

    def open(self, name: str) -> str | None:
        """Makes ready what a case needs and notes its version, or tells why it cannot run."""
        if name == "fastcatan":
            return self._start_fastcatan()
        if package := PACKAGES.get(name):
            try:
                self.versions[package] = metadata.version(package)
            except metadata.PackageNotFoundError:
                return f"{package} is not installed; `make bench` installs it"
        return None

    def _start_fastcatan(self) -> str | None:
        command = [self._python, Path(__file__).with_name("fastcatan_worker.py")]
        advice = "`make bench PYTHON312=/path/to/python3.12` sets it up"
        try:
            worker = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
            )
        except OSError as error:
            return f"its Python cannot be run ({error.strerror}); {advice}"
        self._worker = self.enter_context(worker)
        if not (line := worker.stdout.readline()):
            return f"its Python cannot play it; {advice}"
        self.versions["fastcatan"] = "{} on Python {}".format(*json.loads(line))
        return None

    def _ask_fastcatan(self, seconds: float) -> Sample:
        print(json.dumps(seconds), file=self._worker.stdin, flush=True)
        if not (line := self._worker.stdout.readline()):
            raise NucleumError("fastcatan's process ended early")
        elapsed, decisions, games = json.loads(line)
        return Sample(elapsed, Done(decisions, games=games))
