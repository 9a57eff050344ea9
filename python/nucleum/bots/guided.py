"""A bot that searches with the caller's evaluator."""

from __future__ import annotations

from typing import TYPE_CHECKING, Unpack

from nucleum.bots.native import Seeded
from nucleum.errors import InvalidOptions

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from nucleum.engine.game import Game
    from nucleum.engine.leaves import Evaluator
    from nucleum.engine.search import Search
    from nucleum.engine.search_settings import SearchOptions


class SearchBot(Seeded):
    """Runs a `nucleum.Search` at each decision, with `priors, values = evaluate(leaves)`.

    It takes the options of `Search`, but has no noise unless asked. It pickles if `evaluate` does.
    """

    def __init__(
        self,
        evaluate: Evaluator,
        simulations: int = 64,
        seed: int | None = None,
        **options: Unpack[SearchOptions],
    ) -> None:
        # Imported here, as the other bots need no numpy.
        from nucleum.engine.search_settings import make_settings

        super().__init__(seed)
        if not callable(evaluate):
            raise InvalidOptions("evaluate must be a function from leaves to priors and values")
        options.setdefault("noise", False)
        self.simulations = make_settings(simulations, 1, options).simulations
        self.evaluate, self._options = evaluate, options

    def choose(self, game: Game) -> int:
        """The id of the legal action that the search prefers."""
        return int(self.search(game).actions[0])

    def policy(self, game: Game) -> tuple[int, NDArray[np.float32]]:
        """The action that `choose` would give, and the improved policy by id."""
        search = self.search(game)
        return int(search.actions[0]), search.policies[0]

    def search(self, game: Game) -> Search:
        """The finished search of this one game, with its values."""
        from nucleum.engine.search import Search

        self._check(game)
        # The stride keeps the luck of bots with neighbouring seeds apart.
        seed = (self._seed + self._decisions * 2**32) % 2**64
        search = Search([game], self.simulations, seed, **self._options).run(self.evaluate)
        self._decisions += 1
        return search
