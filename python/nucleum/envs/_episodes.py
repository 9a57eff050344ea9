"""What the Gymnasium and PettingZoo environments share: options, deals, masks and actions."""

from typing import Any, Literal, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from nucleum.editions.options import OptionArguments, one_of
from nucleum.engine.game import Game
from nucleum.engine.vec import StepReward
from nucleum.envs._extras import from_extra
from nucleum.errors import IllegalAction, InvalidOptions

with from_extra("rl"):
    from gymnasium import spaces

MaskedOut: TypeAlias = Literal["raise", "random"]
RenderMode: TypeAlias = Literal["ansi"]

# An amount is below 2^31, and is divided by 16.
HIGHEST_NUMBER = 2.0**27


class EnvArguments(OptionArguments, total=False):
    players: int
    reward: StepReward
    masked_out: MaskedOut
    render_mode: RenderMode | None


class Episodes:
    """One game after another, with the same options."""

    def __init__(self, given: EnvArguments, masked_out: MaskedOut) -> None:
        options: dict[str, Any] = dict(given)
        if "seed" in options:
            raise InvalidOptions("an environment takes its seed in reset(seed=...)")
        if options.pop("chance", "sampled") != "sampled":
            raise InvalidOptions("an environment makes its own draws: chance must be 'sampled'")
        self.reward: StepReward = one_of("reward", options.pop("reward", "win"), StepReward)
        self._masked_out = one_of("masked_out", options.pop("masked_out", masked_out), MaskedOut)
        mode = options.pop("render_mode", None)
        self.render_mode = None if mode is None else one_of("render_mode", mode, RenderMode)
        # With explicit chance nothing is drawn yet, so every game gets a setup of its own.
        self.root = Game(seed=0, chance="explicit", **options)
        self._game: Game | None = None

    @property
    def game(self) -> Game:
        if self._game is None:
            raise IllegalAction("there is no game yet: call reset() first")
        return self._game

    @game.setter
    def game(self, game: Game) -> None:
        self._game = game

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Box(0.0, HIGHEST_NUMBER, (self.root.observation_size,), np.float32)

    def deal(self, random: np.random.Generator) -> Game:
        return self.root.clone(seed=draw_seed(random), chance="sampled")

    def mask(self, seat: int) -> NDArray[np.int8]:
        """The legal actions as int8, as Gymnasium samples them. All 0 unless the seat decides."""
        if self.game.current_player != seat:
            return np.zeros(self.root.num_actions, np.int8)
        return self.game.legal_mask().view(np.int8)

    def after(self, action: SupportsIndex, random: np.random.Generator) -> tuple[Game, bool]:
        """A copy of the game after the action, and whether another had to replace it."""
        game = self.game.clone()
        if game.is_over:
            raise IllegalAction("the game is over: call reset()")
        chosen, legal = game.describe(action).id, game.legal_actions()
        replaced = (
            self._masked_out == "random" and chosen not in legal and chosen < game.num_actions
        )
        game.apply(legal[random.integers(len(legal))] if replaced else chosen)
        return game, replaced

    def render(self) -> str | None:
        return None if self.render_mode is None else str(self.game)


def draw_seed(random: np.random.Generator) -> int:
    return int(random.integers(2**64, dtype=np.uint64))
