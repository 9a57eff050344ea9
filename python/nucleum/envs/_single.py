"""The Gymnasium environment."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any, SupportsIndex, Unpack

import gymnasium
import numpy as np
from numpy.typing import NDArray

from nucleum.bots.basic import Bot, RandomBot
from nucleum.bots.native import GreedyBot, take_decisions
from nucleum.bots.specs import find_bot, is_built_in, make_bot
from nucleum.editions.options import whole_number
from nucleum.engine.determinization import with_other_draws
from nucleum.engine.game import Game
from nucleum.engine.native import score_arrays
from nucleum.engine.opponents import one_for_each
from nucleum.envs._arguments import EnvArguments, any_seed, draw_seed, reset_option
from nucleum.envs._episodes import Episodes
from nucleum.envs._frames import RENDERING
from nucleum.envs._masking import migrate_masked_out
from nucleum.envs._rewards import forfeit_reward, step_rewards
from nucleum.errors import IllegalAction, InvalidOptions
from nucleum.util.spelling import shorten

Observation = NDArray[np.float32]
Info = dict[str, Any]


class SingleSeatEnv(gymnasium.Env[Observation, SupportsIndex]):
    """One seat's decisions. The opponents take theirs inside `reset` and `step`."""

    metadata = RENDERING

    def __init__(
        self,
        opponents: str | Bot | Sequence[str | Bot] = "greedy",
        *,
        seat: int | None = None,
        **options: Unpack[EnvArguments],
    ) -> None:
        # Gymnasium's own interface has no masks, so its checkers would fail on "raise".
        self._episodes = Episodes(options, masked_out="lose")
        root = self._episodes.root
        self._opponents = [*map(_checked, one_for_each(opponents, root.options))]
        last = root.num_players - 1
        self._fixed_seat = None if seat is None else whole_number("seat", seat, 0, last)
        self._seat = 0
        self._bots: list[Bot] = []
        self.render_mode = self._episodes.render_mode
        self.observation_space = self._episodes.observation_space()
        self.action_space = gymnasium.spaces.Discrete(root.num_actions)

    def __reduce__(self) -> tuple[Any, ...]:
        specs = [each for each in self._opponents if isinstance(each, str)]
        return _blank, (type(self), specs), vars(self)

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        migrate_masked_out(vars(self._episodes), self.spec)

    @property
    def game(self) -> Game:
        """A copy of the game under way, with its history and other future draws."""
        return with_other_draws(self._episodes.game)

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, as sb3-contrib asks for them. `info` has them as int8."""
        return self._episodes.mask(self._seat).view(np.bool_)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """Deal the first game of `seed`, or the next, from `options["position"]` if given."""
        position = reset_option(options, "position")
        seed, start = any_seed(seed), self._episodes.start(position)
        super().reset(seed=seed)
        random, seat = self.np_random, self._fixed_seat
        game, rng = self._episodes.deal(start, random, seeded=seed is not None)
        if seat is None:
            drawn = int(random.integers(game.num_players))
            seat = drawn if position is None else game.current_player or 0
        bots = [
            _maker(each)(draw_seed(random)) if isinstance(each, str) else each
            for each in self._opponents
        ]
        _play_opponents(game, seat, bots, rng)
        if game.is_over:
            raise InvalidOptions(f"the position's game ended before seat {seat} could decide")
        self._seat, self._bots = seat, bots
        return self._advance_to(game, rng, False)

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        episodes = self._episodes
        before, kind, rng = episodes.game, episodes.reward, episodes.episode_rng(self.np_random)
        game, masked_out = episodes.after(before, action, rng)
        if game is None:
            observation, info = self._advance_to(before, rng, masked_out, forfeited=True)
            return observation, forfeit_reward(before, self._seat, kind), True, False, info
        # If an opponent fails, the environment keeps its earlier game.
        if game.current_player != self._seat:
            _play_opponents(game, self._seat, self._bots, rng)
        observation, info = self._advance_to(game, rng, masked_out)
        over, truncated = game.is_over, game.truncated
        pays = over or kind == "score"
        reward = step_rewards(before, game, kind)[self._seat] if pays else 0.0
        return observation, reward, over and not truncated, truncated, info

    def render(self) -> Any:
        return self._episodes.render()

    def close(self) -> None:
        self._episodes.close()

    def _advance_to(
        self, game: Game, rng: np.random.Generator, masked_out: bool, forfeited: bool = False
    ) -> tuple[Observation, Info]:
        self._episodes.set_game(game, rng, forfeited)
        observation, mask = self._episodes.observe(game, self._seat)
        return observation, {
            "action_mask": mask,
            "seat": self._seat,
            "scores": score_arrays(game, 1)[0],
            "masked_out": masked_out,
        }


def _play_opponents(game: Game, seat: int, bots: list[Bot], rng: np.random.Generator) -> None:
    draw_seeds = rng.bit_generator.random_raw
    while (other := game.current_player) is not None and other != seat:
        bot = bots[(other - seat) % (len(bots) + 1) - 1]
        # Each decision draws a seed for the bot's copy of the game, even if the bot needs no copy.
        if type(bot) is GreedyBot:
            draw_seeds(take_decisions(bot, game))
            continue
        seed = draw_seeds()
        answer = bot.choose(game if type(bot) is RandomBot else game.clone(seed=seed))
        # One id is the usual answer, and `apply` takes it faster.
        take = game.apply if type(answer) is int else game.apply_turn
        try:
            take(answer)
        except IllegalAction as error:
            raise IllegalAction(f"the opponent in seat {other}: {error}") from None


@lru_cache(maxsize=64)
def _maker(spec: str) -> Callable[[int], Bot]:
    """What makes the bot from a seed. A built-in bot's spec is read only once."""
    return find_bot(spec) if is_built_in(spec) else partial(make_bot, spec)


def _checked(opponent: object) -> str | Bot:
    if isinstance(opponent, str):
        make_bot(opponent, 0)
    elif isinstance(opponent, type) or not isinstance(opponent, Bot):
        raise InvalidOptions(
            'an opponent is a spec such as "greedy" or an object with choose(game), '
            f"not {shorten(repr(opponent))}"
        )
    return opponent


def _blank(kind: type[SingleSeatEnv], specs: list[str]) -> SingleSeatEnv:
    """Runs before the state is unpickled, which needs the classes in the bots' files."""
    for spec in specs:
        find_bot(spec)
    return kind.__new__(kind)
