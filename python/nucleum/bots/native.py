"""The bots that think in Rust. Neither can see a game's future draws."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from nucleum.editions.options import duration, make_seed, whole_number
from nucleum.engine import native
from nucleum.engine.game import Game
from nucleum.errors import InvalidOptions

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

MAX_SIMULATIONS = 1_000_000_000
MAX_SECONDS = 86_400


class Seeded:
    """Each decision has luck of its own, from the seed and the number of decisions so far."""

    def __init__(self, seed: int | None = None) -> None:
        self._seed, self._decisions = make_seed(seed), 0

    def _check(self, game: object) -> None:
        if not isinstance(game, Game):
            kind = f"{type(game).__module__}.{type(game).__qualname__}"
            raise InvalidOptions(f"{type(self).__name__} plays a nucleum.Game, not a {kind}")


class GreedyBot(Seeded):
    """Rates each legal action in VP, without looking ahead. The seed only breaks ties."""

    def choose(self, game: Game) -> int:
        """The id of the legal action that it rates highest."""
        self._check(game)
        action = native.greedy(game, self._seed, self._decisions)
        self._decisions += 1
        return action

    def prices(self, game: Game) -> NDArray[np.float32]:
        """What it rates each action id at, in VP; -inf where illegal. It uses no luck."""
        self._check(game)
        return native.greedy_prices(game)


def take_decisions(bot: GreedyBot, game: Game) -> int:
    """Applies the bot's choices for as long as the same seat decides, and counts them."""
    taken = native.greedy_decisions(game, bot._seed, bot._decisions)
    bot._decisions += taken
    return taken


class MctsBot(Seeded):
    """Monte Carlo tree search, with `GreedyBot` for its priors and rollouts.

    It stops after so many `simulations` or `seconds` for each decision, whichever comes first; by
    default after 1,000 simulations. Only without `seconds` does a seed fix its play.
    """

    last_value: float | None = None
    """The lead in VP that the last search expected for the deciding seat."""

    def __init__(
        self,
        simulations: int | None = None,
        seed: int | None = None,
        *,
        seconds: float | None = None,
    ) -> None:
        super().__init__(seed)
        if seconds is not None:
            duration("seconds", seconds, MAX_SECONDS)
        if simulations is None:
            simulations = 1000 if seconds is None else MAX_SIMULATIONS
        self.simulations = whole_number("simulations", simulations, 1, MAX_SIMULATIONS)
        self.seconds = seconds

    def choose(self, game: Game) -> int:
        """The id of the legal action that the search prefers."""
        return self._search(game)[0]

    def policy(self, game: Game) -> tuple[int, NDArray[np.float32]]:
        """The action that `choose` would give, and each id's share of the simulations."""
        import numpy as np

        action, visits = self._search(game)
        ids, counts = zip(*visits, strict=True)
        shares = np.zeros(game.num_actions, np.float32)
        shares[list(ids)] = np.divide(counts, sum(counts))
        return action, shares

    def _search(self, game: Game) -> tuple[int, list[tuple[int, int]]]:
        self._check(game)
        simulations = 1 if len(game.legal_actions()) == 1 else self.simulations
        seconds = self.seconds or math.inf
        found = native.search(game, self._seed, self._decisions, simulations, seconds)
        action, visits, self.last_value = found
        self._decisions += 1
        return action, visits
