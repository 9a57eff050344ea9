"""Nucleum for Gymnasium, PettingZoo and OpenSpiel. See docs/environments.md.

If Gymnasium is installed, importing this package registers `Nucleum-v0` and `NucleumVec-v0`.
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
    """A PettingZoo AEC environment, with an agent for each player.

    It takes the options of `Game` but `seed`, and `reward`, `masked_out` and `render_mode`.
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

    `opponents` is a bot or its spec, or a list with one for each seat clockwise from the agent's.
    Without `seat`, each episode draws one. The other options are those of `pettingzoo_env`.
    """
    require("rl", "this environment", "gymnasium")
    from nucleum.envs._single import SingleSeatEnv

    return SingleSeatEnv(opponents, seat=seat, **options)


def gymnasium_vector_env(
    num_envs: int, opponents: str | Sequence[str] = "greedy", **options: Any
) -> VectorSeatEnv:
    """A Gymnasium vector environment on a `VecGame`: one seat of each game against built-in bots.

    It takes the options of `gymnasium_env`, and `threads`, `dtype`, `copy` and `autoreset_mode`.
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
