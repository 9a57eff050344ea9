"""Random games for the tests of the API."""

import random
import subprocess
import sys

EXPANDED = {"expansions": ("australia", "eri"), "patrons": True, "auction": True}


def walk(game, seed=0, steps=100_000):
    """Plays the game at random, and yields it before each action and where it stops."""
    choice = random.Random(seed).choice
    for _ in range(steps):
        if game.is_over:
            break
        yield game
        game.apply(choice(game.legal_actions()))
    yield game


def played(game, seed=0, steps=100_000):
    """The game itself, after so many random actions or at its end."""
    *_, last = walk(game, seed, steps)
    return last


def facts(game):
    """All that two equal games have in common, but for their future draws."""
    return game.to_dict(), game.legal_actions(), game.history, game.options, game.seed, game.key()


def future(game, steps=40):
    """Where the same random choices take a copy of the game."""
    return played(game.clone(chance="sampled"), 99, steps).to_dict()


def python(*arguments, **keywords):
    """What a fresh interpreter prints. It must succeed."""
    done = subprocess.run(
        [sys.executable, *arguments], capture_output=True, text=True, timeout=300, **keywords
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
