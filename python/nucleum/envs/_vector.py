"""The Gymnasium vector environment."""

from collections.abc import Collection, Sequence
from functools import cached_property
from typing import Any, Unpack

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import DTypeLike, NDArray

from nucleum.editions.options import flag, one_of, whole_number
from nucleum.engine.determinization import with_other_draws
from nucleum.engine.game import Game
from nucleum.engine.native import outside_masks
from nucleum.engine.vec import MAX_GAMES, VecGame
from nucleum.engine.vec_inputs import action_ids, row_flags
from nucleum.envs._arguments import (
    EnvArguments,
    any_seed,
    check_keywords,
    draw_seed,
    render_mode,
    reset_option,
)
from nucleum.envs._bounds import upper_bounds
from nucleum.envs._frames import RENDERING, Renderer, close_window
from nucleum.envs._masking import MaskedOut, migrate_masked_out
from nucleum.envs._rewards import forfeit_reward
from nucleum.errors import IllegalAction, InvalidOptions

Array = NDArray[Any]
Info = dict[str, Any]


class VectorSeatEnv(VectorEnv[Array, Array, Array]):
    """One seat's decisions in each game of a `VecGame`, in any of Gymnasium's autoreset modes."""

    metadata = RENDERING | {"autoreset_mode": AutoresetMode.NEXT_STEP}
    # Gymnasium may close an environment whose arguments were refused.
    _started = False

    def __init__(
        self,
        num_envs: int = 1,
        opponents: str | Sequence[str] = "greedy",
        *,
        seat: int | None = None,
        threads: int = 1,
        dtype: DTypeLike = np.float32,
        copy: bool = True,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **options: Unpack[EnvArguments],
    ) -> None:
        rest: dict[str, Any] = {"opponents": opponents, "seat": seat, "dtype": dtype, **options}
        check_keywords(options)
        if opponents is None:
            raise InvalidOptions("name the opponents; to play every seat, use a VecGame")
        self._masked_out = one_of("masked_out", rest.pop("masked_out", "lose"), MaskedOut)
        self.render_mode = self._render_mode = render_mode(rest.pop("render_mode", None))
        self.autoreset_mode = _mode(autoreset_mode)
        self.metadata = self.metadata | {"autoreset_mode": self.autoreset_mode}
        self.num_envs = n = whole_number("num_envs", num_envs, 1, MAX_GAMES)
        self._vec = vec = VecGame(n, None, threads, not flag("copy", copy), **rest)
        self._highest = upper_bounds(vec.game(0), vec.dtype)
        self.single_observation_space = spaces.Box(0, self._highest, dtype=vec.dtype.type)
        self.single_action_space = spaces.Discrete(vec.num_actions)
        self.observation_space = batch_space(self.single_observation_space, n)
        self.action_space = batch_space(self.single_action_space, n)
        # The rows that show an ending, while the `VecGame` holds their next game ready.
        self._endings: dict[int, tuple[Game, int]] = {}

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_renderer"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        migrate_masked_out(vars(self), self.spec)

    def game(self, i: int) -> Game:
        """A copy of the game that row `i` shows, with its history and other future draws."""
        ending = self._endings.get(whole_number("i", i, 0, self.num_envs - 1))
        return with_other_draws(ending[0]) if ending else self._vec.game(i)

    def action_masks(self) -> NDArray[np.bool_]:
        """Each row's legal actions. `info` has them as int8."""
        masks = self._vec.masks.copy()
        masks[list(self._endings)] = False
        return masks

    def greedy_actions(self) -> NDArray[np.int64]:
        """The action of `GreedyBot` in each row. It means nothing in one that shows an ending."""
        return self._vec.greedy_actions()

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        """Deal the first games of `seed`, or the next: in all rows, or `options["reset_mask"]`."""
        if isinstance(options, dict) and "position" in options:
            raise InvalidOptions('to start from a position, use gymnasium.make_vec("Nucleum-v0")')
        seed, given = any_seed(seed), reset_option(options, "reset_mask")
        every = np.ones(self.num_envs, np.bool_)
        chosen = every if given is None else row_flags("reset_mask", given, self.num_envs)
        super().reset(seed=seed)
        # The first games come from Gymnasium's own seed, so that `np_random_seed` repeats them.
        if (seed is None and not self._started) or (seed or 0) >= 2**64:
            seed = draw_seed(self.np_random)
        self._vec.reset(
            seed, where=chosen & ~self._flags(self._endings) if seed is None else chosen
        )
        self._endings = {row: end for row, end in self._endings.items() if not chosen[row]}
        self._started = True
        return self._observations_and_info(np.zeros(self.num_envs, np.bool_))

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, Info]:
        """Take an action in each game, and let the opponents answer. An error changes nothing."""
        if not self._started:
            raise IllegalAction("there are no games yet: call reset() first")
        if self._endings and self.autoreset_mode == AutoresetMode.DISABLED:
            raise IllegalAction(f"game {min(self._endings)} is over: reset it with a reset_mask")
        vec, ids = self._vec, action_ids(actions, self.num_envs)
        # The `VecGame` refuses a step with an action that is not dealt with here.
        lenient = self._masked_out != "raise"
        rows = outside_masks(vec.masks, ids, set(self._endings)) if lenient else []
        masked_out = self._flags(rows)
        endings: dict[int, tuple[Game, int]] = {}
        if rows and self._masked_out == "random":
            ids = np.where(masked_out, vec.sample_actions(), ids)
        elif rows:
            endings = {row: (vec.game(row), int(vec.current_player[row])) for row in rows}
            vec.reset(where=masked_out)
        waiting = [*self._endings, *endings]
        vec.step(ids, where=~self._flags(waiting) if waiting else None)
        rewards, terminated = vec.own_rewards, vec.terminated.copy()
        for row, (game, seat) in endings.items():
            rewards[row], terminated[row] = forfeit_reward(game, seat, vec.reward), True
        for row in _rows(vec.terminated | vec.truncated):
            if finished := vec.final_game(row):
                endings[row] = finished, int(vec.last_player[row])
        at_once = self.autoreset_mode == AutoresetMode.SAME_STEP
        self._endings = {} if at_once else endings
        observations, info = self._observations_and_info(masked_out)
        for row, (game, seat) in endings.items() if at_once else ():
            last = _last_info(game, seat) | {"masked_out": bool(masked_out[row])}
            seen = np.minimum(game.observe(seat, dtype=vec.dtype), self._highest)
            info = self._add_info(info, {"final_obs": seen, "final_info": last}, row)
            info["masked_out"][row] = False
        return observations, rewards, terminated, vec.truncated.copy(), info

    def render(self) -> Any:
        """Each row's text or frame. The window of `"human"` shows the first row."""
        mode, render = self._render_mode, self._renderer.render
        if mode is None or mode == "human":
            return render(self.game(0), mode)
        return tuple(render(self.game(row), mode, row) for row in range(self.num_envs))

    def close_extras(self, **kwargs: Any) -> None:
        if self._started and self._render_mode == "human":
            close_window()

    @cached_property
    def _renderer(self) -> Renderer:
        return Renderer()

    @cached_property
    def _every_row(self) -> NDArray[np.bool_]:
        return np.ones(self.num_envs, np.bool_)

    def _flags(self, rows: Collection[int]) -> NDArray[np.bool_]:
        flags = np.zeros(self.num_envs, np.bool_)
        if rows:
            flags[list(rows)] = True
        return flags

    def _observations_and_info(self, masked_out: NDArray[np.bool_]) -> tuple[Array, Info]:
        vec = self._vec
        info: Info = {
            "action_mask": vec.masks.view(np.int8).copy(),
            "seat": vec.current_player.copy(),
            "scores": vec.scores.astype(np.int64),
            "masked_out": masked_out,
        }
        for row, (game, seat) in self._endings.items():
            game.observe(seat, out=vec.observations[row])
            for key, value in _last_info(game, seat).items():
                info[key][row] = value
        np.minimum(vec.observations, self._highest, out=vec.observations)
        if self._render_mode == "human":
            self.render()
        # Gymnasium pairs each key with the rows that have it.
        every = self._every_row.copy
        info.update(_action_mask=every(), _seat=every(), _scores=every(), _masked_out=every())
        return vec.observations, info


def _rows(flags: NDArray[np.bool_]) -> list[int]:
    """The rows whose flag is set. On a short array this is faster than `any`."""
    rows: list[int] = flags.nonzero()[0].tolist()
    return rows


def _last_info(game: Game, seat: int) -> Info:
    nothing = np.zeros(game.num_actions, np.int8)
    return {"action_mask": nothing, "seat": seat, "scores": np.array(game.scores())}


def _mode(given: object) -> AutoresetMode:
    try:
        return AutoresetMode(given)
    except ValueError:
        names = ", ".join(repr(mode.value) for mode in AutoresetMode)
        raise InvalidOptions(f"autoreset_mode must be an AutoresetMode or one of {names}") from None
