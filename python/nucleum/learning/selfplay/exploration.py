"""Plays other actions than the bots chose, so that self-play reaches more kinds of position."""

import math
import random
from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from nucleum.bots.deciding import Agent, Weights
from nucleum.engine.game import Game
from nucleum.learning.selfplay.plan import SelfplayPlan


class Explorer:
    """Stands between one game and its bots. Its luck follows from the seed and the game's number.

    Of the generator's methods it uses only `random`, which stays the same in every Python.
    """

    def __init__(self, plan: SelfplayPlan, number: int) -> None:
        self._plan, self._random = plan, random.Random(f"explore {plan.seed} {number}").random
        self._players: Sequence[Agent] = ()
        self.choices: list[int] = []
        """What the bots chose at each decision. It stays empty in a run that does not explore."""

    def guide(self, players: Sequence[Agent]) -> Sequence[Agent]:
        """Whom to ask in place of each player."""
        self._players = players
        return [self] * len(players) if self._plan.explore or self._plan.temperature else players

    def decide(self, game: Game) -> tuple[Any, Weights]:
        action, found = self._players[game.current_player or 0].decide(game)
        self.choices.append(action)
        plan = self._plan
        warm = plan.temperature and game.turn < (plan.temperature_turns or math.inf)
        if self._random() < plan.explore:
            legal = game.legal_actions()
            action = legal[int(self._random() * len(legal))]
        elif warm and found and found.actions:
            action = game.legal_actions()[self._draw(found.actions)]
        return action, found

    def _draw(self, weights: list[float]) -> int:
        # Divided by the largest first, so that no power overflows and their sum is at least 1.
        most, power = max(weights), 1 / self._plan.temperature
        bounds = list(accumulate((weight / most) ** power for weight in weights))
        return bisect(bounds, self._random() * bounds[-1])
