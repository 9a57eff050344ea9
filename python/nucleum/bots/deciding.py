"""Asks a Python bot for a decision on a copy of the game with other luck, to hide the future."""

import hashlib
import random
from typing import Any, NamedTuple, Protocol

from nucleum.bots.answers import PlannedSteps
from nucleum.bots.basic import Bot
from nucleum.bots.loading import explain
from nucleum.bots.specs import make_bot
from nucleum.engine.game import Game
from nucleum.errors import InvalidOptions
from nucleum.rules.actions import Action
from nucleum.util.spelling import shorten

LARGEST_VALUE = 1e9


class SearchInfo(NamedTuple):
    """What a bot found as it decided. It may tell either part alone."""

    actions: list[float] | None
    """How much it favoured each legal action, in their order."""
    value: float | None
    """What the position is worth to the deciding seat, in the bot's own unit."""


Weights = SearchInfo | None
"""None where a bot tells nothing, or nobody records it."""


class Agent(Protocol):
    """Whatever takes a seat's decisions in a match."""

    def decide(self, game: Game) -> tuple[Any, Weights]:
        """The action, as an id or a text, and the weights behind it. The game is not changed."""


class Decider:
    """A bot whose luck follows from a seed of its own, and whose errors pass unchanged.

    With `policies`, it asks `policy(game)` of a bot that has that method, and then reads its
    `last_value`. A `trusted` bot neither changes a game nor looks at its luck, so it needs no copy.
    """

    def __init__(self, bot: Bot, seed: int, policies: bool, trusted: bool = False) -> None:
        self._choose, self._trusted = bot.choose, trusted
        self._valuer = bot if policies else None
        search = getattr(bot, "policy", None) if policies else None
        self._search = search if callable(search) else None
        # Not the stream that a bot gets from the same seed.
        self._luck = random.Random(f"luck {seed}").getrandbits

    def decide(self, game: Game) -> tuple[Any, Weights]:
        copy = game if self._trusted else game.clone(seed=self._luck(64), chance="sampled")
        action, by_id = self._search(copy) if self._search else (self._choose(copy), None)
        value = getattr(self._valuer, "last_value", None)
        if not self._search and value is None:
            return action, None
        weights = _of_legal_actions(by_id, game) if self._search else None
        return action, SearchInfo(weights, None if value is None else _checked_value(value))


def _of_legal_actions(weights: Any, game: Game) -> list[float]:
    if len(weights) != game.num_actions:
        raise ValueError(f"policy gave {len(weights)} weights for {game.num_actions} actions")
    return [float(weights[legal]) for legal in game.legal_actions()]


def _checked_value(value: Any) -> float:
    if not (hasattr(value, "__float__") and abs(float(value)) <= LARGEST_VALUE):
        limit, shown = f"{LARGEST_VALUE:,.0f}", shorten(repr(value))
        raise ValueError(f"last_value must be None or a number within {limit} of 0, not {shown}")
    return float(value)


class Adviser:
    """A bot whose luck follows from the game's seed and its `role`, such as "seat 1" or "hint"."""

    def __init__(self, spec: str, game: Game, role: str) -> None:
        self._spec, self._role = spec, role
        self._bot = make_bot(spec, derived_seed(game.seed, role))
        self._planned = PlannedSteps()

    def choose(self, game: Game) -> Action:
        """An action that the game accepts. Any failure of the bot raises `InvalidOptions`.

        After a whole turn, the bot is not asked again until its steps are taken.
        """
        if (step := self._planned.step_for(game)) is not None:
            return game.describe(step)
        copy = game.clone(seed=derived_seed(game.seed, self._role, len(game.history)))
        try:
            return game.describe(self._planned.accept(game, self._bot.choose(copy)))
        except (Exception, SystemExit) as error:
            raise InvalidOptions(f"the bot {self._spec} failed: {explain(error)}") from error

    def decide(self, game: Game) -> tuple[int, Weights]:
        return self.choose(game).id, None


def derived_seed(*parts: object) -> int:
    """A seed that these parts fix, and that does not give away a seed among them."""
    return int.from_bytes(hashlib.sha256(repr(parts).encode()).digest()[:8])
