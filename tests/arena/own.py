"""Bots as users write them, good and bad. The tests copy this file to their working folder."""

import ctypes
import os
import random
import signal
import subprocess
import sys
import time
from pathlib import Path


class Plain:
    """Uses the global generator, and talks."""

    def __init__(self):
        print("hello from Python")
        os.write(1, b"hello from C\n")

    def choose(self, game):
        return game.action_text(random.choice(game.legal_actions()))


class Spy(Plain):
    """Notes the luck that it is shown, and wrecks its copy."""

    def choose(self, game):
        with Path("seen").open("a") as file:
            print(game.seed, game.key(), len(game.history), file=file)
        action = super().choose(game)
        game.apply(action)
        return action


class Faulty(Plain):
    """Fails in seat 0 only, in the way that the file `fault` names."""

    def choose(self, game):
        if game.current_player != 0 or game.turn == 0:
            return super().choose(game)
        return FAULTS[Path("fault").read_text()]()


def hang():
    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
    Path("pids.tmp").write_text(f"{os.getpid()} {child.pid}")
    Path("pids.tmp").rename("pids")
    # In C, and holding the GIL.
    ctypes.PyDLL(None).sleep(600)


FAULTS = {
    "raise": lambda: 1 / 0,
    "exit": lambda: sys.exit("bye"),
    "_exit": lambda: os._exit(7),
    "signal": lambda: os.kill(os.getpid(), signal.SIGKILL),
    "hang": hang,
    "illegal": lambda: "experiment A",
    "none": lambda: None,
    "markup": lambda: "\x1b[2J[bold]",
}


class Gated(Plain):
    """While the file `gate` exists, it lets a worker play two games and stops it in the third."""

    games, worker = 0, os.getppid()

    def choose(self, game):
        if not hasattr(self, "counted"):
            self.counted = Gated.games = Gated.games + 1
        while Gated.games > 2 and Path("gate").exists():
            Path(f"waiting-{Gated.worker}-{os.getpid()}").touch()
            time.sleep(0.02)
        return super().choose(game)


class Searcher(Plain):
    """Gives its first action three times the weight of its last, and the turn as its value."""

    def policy(self, game):
        legal, weights = game.legal_actions(), [0] * game.num_actions
        weights[legal[0]] += 3
        weights[legal[-1]] += 1
        self.last_value = game.turn
        return self.choose(game), weights


class Tuned:
    """Notes its arguments, and takes the legal action at `place`."""

    def __init__(self, place=0, **others):
        Path("arguments").write_text(repr(others))
        self.place = place

    def choose(self, game):
        return game.legal_actions()[self.place]


class WholeTurns:
    """Answers with the longest of the first turns, in the form that `form` names."""

    def __init__(self, form="turn"):
        self.form = form

    def choose(self, game):
        turn = game.legal_turns(300)[-1]
        self.last_value = len(turn.actions)
        with Path("answers").open("a") as file:
            print(len(game.history), *turn.actions, file=file)
        return {"turn": turn, "text": turn.text, "ids": turn.actions}[self.form]


class Overreaching(WholeTurns):
    """Adds a step beyond the end of its turn."""

    def choose(self, game):
        return [*super().choose(game).actions, "recharge"]


class Costly(Tuned):
    """Spends a tenth of a second as it starts, and on its first move in the way that `how` says."""

    def __init__(self, how):
        self.place, self.how = 0, how
        spin()

    def choose(self, game):
        how, self.how = self.how, None
        if how == "child":
            code = "import time\nwhile time.process_time() < 0.1: pass"
            subprocess.run([sys.executable, "-S", "-c", code])
        elif how:
            spin() if how == "spin" else time.sleep(0.1)
        return super().choose(game)


def spin():
    end = time.process_time() + 0.1
    while time.process_time() < end:
        pass
