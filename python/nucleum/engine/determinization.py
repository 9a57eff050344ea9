"""Copies of a game that are safe to hand to an agent."""

import hashlib

from nucleum.engine.game import Game


def with_other_draws(game: Game) -> Game:
    """A copy with the same position and history, whose future draws are unrelated to the game's.

    Its seed is a one-way hash, so it is reproducible and does not reveal the game's own.
    """
    digest = hashlib.sha256(f"copy {game.seed} {game.key()}".encode()).digest()
    return game.clone(seed=int.from_bytes(digest[:8]))
