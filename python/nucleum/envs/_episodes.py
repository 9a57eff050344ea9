"""What the Gymnasium and PettingZoo environments share: deals, observations, masks and actions."""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from nucleum.editions.options import one_of
from nucleum.engine.game import Game
from nucleum.engine.native import Observer, after_legal, seat_mask
from nucleum.engine.vec import StepReward
from nucleum.envs._arguments import (
    EnvArguments,
    at_position,
    check_keywords,
    draw_seed,
    render_mode,
)
from nucleum.envs._bounds import upper_bounds
from nucleum.envs._frames import Renderer, close_window
from nucleum.envs._masking import MaskedOut
from nucleum.errors import IllegalAction, InvalidOptions

# A pickle leaves these out.
_REBUILT = ("_observer", "_renderer")


class Episodes:
    """One game after another, with the same options."""

    def __init__(self, given: EnvArguments, masked_out: MaskedOut) -> None:
        options: dict[str, Any] = dict(given)
        check_keywords(options)
        if options.pop("chance", "sampled") != "sampled":
            raise InvalidOptions("an environment makes its own draws: chance must be 'sampled'")
        self.reward: StepReward = one_of("reward", options.pop("reward", "win"), StepReward)
        self._masked_out = one_of("masked_out", options.pop("masked_out", masked_out), MaskedOut)
        self.render_mode = render_mode(options.pop("render_mode", None))
        # With explicit chance nothing is drawn yet, so every game gets a setup of its own.
        self.root = Game(seed=0, chance="explicit", **options)
        self._game: Game | None = None
        self._luck: np.random.Generator | None = None
        self.forfeited = False
        self._highest = upper_bounds(self.root)
        self._rebuild()

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name not in _REBUILT}

    def __setstate__(self, state: dict[str, Any]) -> None:
        # The pickles of earlier releases lack some fields.
        vars(self).update({"forfeited": False, "_luck": None} | state)
        if "_highest" not in state:
            self._highest = upper_bounds(self.root)
        self._rebuild()

    def _rebuild(self) -> None:
        self._observer, self._renderer = Observer(self._highest.tolist()), Renderer()

    @property
    def game(self) -> Game:
        if self._game is None:
            raise IllegalAction("there is no game yet: call reset() first")
        return self._game

    def set_game(self, game: Game, rng: np.random.Generator, forfeited: bool = False) -> None:
        """Replaces the game under way, and renders it in the mode "human"."""
        self._game, self._luck, self.forfeited = game, rng, forfeited
        if self.render_mode == "human":
            self.render()

    def episode_rng(self, series: np.random.Generator) -> np.random.Generator:
        """The episode's generator. A pickle of 0.1.0 has none, and uses that of the series."""
        return series if self._luck is None else self._luck

    def deal(
        self, start: Game, series: np.random.Generator, seeded: bool
    ) -> tuple[Game, np.random.Generator]:
        """The next game, with a generator of its own so that its play changes no later deal."""
        game = start.clone(seed=draw_seed(series), chance="sampled")
        if not seeded and self._game is not None and self.episode_rng(series) is series:
            # A pickle of 0.1.0 keeps one generator until it is seeded again.
            return game, series
        return game, np.random.default_rng([game.seed, 1])

    def start(self, position: object) -> Game:
        """What an episode is dealt from: the setup, or this position."""
        return self.root if position is None else at_position(self.root, position)

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Box(0.0, self._highest, dtype=np.float32)

    def observe(self, game: Game, seat: int) -> tuple[NDArray[np.float32], NDArray[np.int8]]:
        """New arrays with the observation and the `mask`."""
        return self._observer.observe(game, seat, self.forfeited)

    def mask(self, seat: int) -> NDArray[np.int8]:
        """The legal actions as int8, as Gymnasium samples them. All 0 unless the seat decides."""
        return seat_mask(self.game, seat, self.forfeited)

    def after(
        self, before: Game, action: SupportsIndex, rng: np.random.Generator
    ) -> tuple[Game | None, bool]:
        """A copy of the game after the action, or None if it forfeits; and if it was masked out."""
        if not self.forfeited and (game := after_legal(before, action)) is not None:
            return game, False
        game = before.clone()
        if game.is_over or self.forfeited:
            raise IllegalAction("the game is over: call reset()")
        chosen, legal = game.describe(action).id, game.legal_actions()
        masked_out = chosen not in legal and chosen < game.num_actions
        if masked_out and self._masked_out == "lose":
            return None, True
        if masked_out and self._masked_out == "random":
            chosen = legal[rng.integers(len(legal))]
        game.apply(chosen)
        return game, masked_out

    def render(self) -> Any:
        return self.render_mode and self._renderer.render(self.game, self.render_mode)

    def close(self) -> None:
        if self.render_mode == "human" and self._game is not None:
            close_window()
