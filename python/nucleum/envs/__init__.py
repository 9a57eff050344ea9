"""Nucleum for Gymnasium, PettingZoo and OpenSpiel. The first two need the extra `rl`.

If Gymnasium is installed, importing this package registers `Nucleum-v0` and `NucleumVec-v0`.
Without that import, give `gymnasium.make` the id `"nucleum.envs:Nucleum-v0"`. The environments take
the options of `Game` but `seed` and `chance`, and these:

- `reward`: `"win"`, the default, `"margin"` or `"score"`, as in `VecGame`.
- `render_mode`: with `"ansi"`, `render()` gives the position as text; with `"rgb_array"`, as 960 by
  960 pixels in the system's Arial, Helvetica or Liberation Sans. `"human"` shows each step in a
  window.
- `masked_out`: what an action outside the mask does. `"raise"`, PettingZoo's default, raises
  `IllegalAction` and changes nothing. `"random"` plays a uniformly random legal action. `"lose"`,
  Gymnasium's default and only there, terminates the episode as a loss, with `env.game` at the
  position before. The last two set `info["masked_out"]`. An action outside the action space always
  raises.

Losing never pays better than playing on. It pays 0 with `"win"`, and otherwise costs 50 VP for each
of `max_turns`, 1,000 more, and the seat's distance from the leader. An unknown keyword or render
mode raises an `InvalidOptions` that is also a `TypeError`, as tools expect.

`env.game` is a copy of the game under way with other future draws, so an agent may search in it.
`info["scores"]` holds each seat's score so far. The turn cap is truncation.
docs/appendix/observations.md has the layout and the bounds. An environment can be pickled if its
opponents can.

A Gymnasium environment that release 0.1.0 or 0.2.0 pickled has `masked_out="lose"` where it shows
that nobody chose: if it came from `gymnasium.make` or `make_vec`, or is of 0.2.0 and had replaced
no action yet.

`reset(seed=...)` fixes a series of deals, however they are played. A seed may have any size. Copies
made before the first `reset` deal different games, and later ones go on as the original.

`reset(options={"position": game})` starts one episode from a `Game` or its `to_dict()`, with luck
from the seed. It must have the environment's `spec_id`, and takes its `max_turns` and
`conversions`. Any other key of `options` gives a warning.
"""

from __future__ import annotations

from collections.abc import Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, Unpack

from nucleum.util.extras import require

if TYPE_CHECKING:
    from nucleum.bots.basic import Bot
    from nucleum.envs._aec import AecEnv
    from nucleum.envs._arguments import EnvArguments
    from nucleum.envs._single import SingleSeatEnv
    from nucleum.envs._vector import VectorSeatEnv

__all__ = ["gymnasium_env", "gymnasium_vector_env", "pettingzoo_env"]


def pettingzoo_env(**options: Unpack[EnvArguments]) -> AecEnv:
    """A PettingZoo AEC environment, with an agent for each player, from `"player_0"`.

    An observation is a dict of `"observation"` and an int8 `"action_mask"`, which is all 0 unless
    that agent decides.
    """
    require("rl", "this environment", "gymnasium", "pettingzoo")
    from nucleum.envs._aec import AecEnv

    return AecEnv(**options)


def gymnasium_env(
    opponents: str | Bot | Sequence[str | Bot] = "greedy",
    *,
    seat: int | None = None,
    **options: Unpack[EnvArguments],
) -> SingleSeatEnv:
    """A Gymnasium environment: one seat against bots, or with `players=1` against the Baron.

    The opponents decide inside `reset` and `step`. `info["action_mask"]` is int8, as
    `action_space.sample` needs it, and `env.action_masks()` is bool, for sb3-contrib.

    Args:
        opponents: A bot or its spec, or a list with one for each seat clockwise from the agent's. A
            spec gives a new, seeded bot in each episode; an object is kept as it is.
        seat: The agent's, which `info["seat"]` gives. With None, each episode draws one, or takes
            the seat that decides in a given position.
    """
    require("rl", "this environment", "gymnasium")
    from nucleum.envs._single import SingleSeatEnv

    return SingleSeatEnv(opponents, seat=seat, **options)


def gymnasium_vector_env(
    num_envs: int, opponents: str | Sequence[str] = "greedy", **options: Any
) -> VectorSeatEnv:
    """A Gymnasium vector environment on a `VecGame`: one seat of each game against built-in bots.

    It takes the options of `gymnasium_env`, and those below. `action_masks()` and
    `greedy_actions()` have a row for each game, and `game(i)` gives a copy of one. For bots of your
    own or a starting position, use `gymnasium.make_vec` with `"Nucleum-v0"`.

    Args:
        opponents: As in `VecGame`.
        threads: As in `VecGame`. Default: 1.
        dtype: As in `VecGame`. Default: float32.
        copy: With False, each call fills the same array of observations again.
        autoreset_mode: Any of Gymnasium's three; `"NextStep"` by default. A row that shows a game's
            end has an empty mask.
    """
    require("rl", "this environment", "gymnasium")
    from nucleum.envs._vector import VectorSeatEnv

    return VectorSeatEnv(num_envs, opponents, **options)


def _register() -> None:
    import gymnasium

    if "Nucleum-v0" not in gymnasium.registry:
        gymnasium.register("Nucleum-v0", "nucleum.envs._single:SingleSeatEnv")
    # An id of its own: `make_vec` prefers a vector entry point, which takes no wrappers or bots.
    if "NucleumVec-v0" not in gymnasium.registry:
        gymnasium.register("NucleumVec-v0", vector_entry_point="nucleum.envs._vector:VectorSeatEnv")


if find_spec("gymnasium"):
    _register()
