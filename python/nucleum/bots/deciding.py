"""Asks a Python bot for a decision on a copy of the game with other luck, to hide the future."""

import hashlib
import random
from typing import Any, Protocol

from nucleum.bots.basic import Bot
from nucleum.bots.loading import explain
from nucleum.bots.specs import make_bot
from nucleum.editions.actions import Action
from nucleum.engine.game import Game
from nucleum.errors import InvalidOptions

Weights = list[float] | None
"""How much a search favoured each legal action, in their order. None without a search."""


class Contestant(Protocol):
    """Whatever takes a seat's decisions in a match."""

    def decide(self, game: Game) -> tuple[Any, Weights]:
        """The action, as an id or a text, and the weights behind it. The game is not changed."""


class Decider:
    """A bot whose luck follows from a seed of its own, and whose errors pass unchanged.

    With `policies`, it asks `policy(game)` of a bot that has that method.
    """

    def __init__(self, bot: Bot, seed: int, policies: bool) -> None:
        self._choose = bot.choose
        self._search = getattr(bot, "policy", None) if policies else None
        # Not the stream that a bot gets from the same seed.
        self._luck = random.Random(f"luck {seed}").getrandbits

    def decide(self, game: Game) -> tuple[Any, Weights]:
        copy = game.clone(seed=self._luck(64), chance="sampled")
        if not callable(self._search):
            return self._choose(copy), None
        action, weights = self._search(copy)
        if len(weights) != game.num_actions:
            raise ValueError(f"policy gave {len(weights)} weights for {game.num_actions} actions")
        return action, [float(weights[legal]) for legal in game.legal_actions()]


class Adviser:
    """A bot whose luck follows from the game's seed and its `role`, such as "seat 1" or "hint"."""

    def __init__(self, spec: str, game: Game, role: str) -> None:
        self._spec, self._role = spec, role
        self._bot = make_bot(spec, derived_seed(game.seed, role))

    def choose(self, game: Game) -> Action:
        """An action that the game accepts. Any failure of the bot raises `InvalidOptions`."""
        copy = game.clone(seed=derived_seed(game.seed, self._role, len(game.history)))
        try:
            action = game.describe(self._bot.choose(copy))
            game.clone().apply(action.id)
        except (Exception, SystemExit) as error:
            raise InvalidOptions(f"the bot {self._spec} failed: {explain(error)}") from error
        return action

    def decide(self, game: Game) -> tuple[int, Weights]:
        return self.choose(game).id, None


def derived_seed(*parts: object) -> int:
    """A seed that these parts fix, and that does not give away a seed among them."""
    return int.from_bytes(hashlib.sha256(repr(parts).encode()).digest()[:8])
