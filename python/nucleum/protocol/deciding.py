"""Asks a Python bot for a decision without showing it the future."""

import random
from typing import Any

from nucleum.bots.basic import Bot
from nucleum.engine.game import Game

Policy = list[float] | None
"""A weight for each legal action, in their order."""


class Decider:
    """With `policies`, it asks `policy(game)` of a bot that has that method."""

    def __init__(self, bot: Bot, seed: int, policies: bool) -> None:
        self._choose = bot.choose
        self._search = getattr(bot, "policy", None) if policies else None
        # Not the stream that a bot gets from the same seed.
        self._luck = random.Random(f"luck {seed}").getrandbits

    def decide(self, game: Game) -> tuple[Any, Policy]:
        copy = game.clone(seed=self._luck(64), chance="sampled")
        if not callable(self._search):
            return self._choose(copy), None
        action, weights = self._search(copy)
        if len(weights) != game.num_actions:
            raise ValueError(f"policy gave {len(weights)} weights for {game.num_actions} actions")
        return action, [float(weights[legal]) for legal in game.legal_actions()]
