"""The keywords, seeds and starting positions that the environments take."""

import operator
import warnings
from collections.abc import Mapping
from typing import Any

import msgspec
import numpy as np

from nucleum.editions.options import OptionArguments, make_seed, one_of
from nucleum.engine.game import Game
from nucleum.engine.vec import StepReward
from nucleum.envs._frames import RenderMode
from nucleum.envs._masking import MaskedOut
from nucleum.errors import InvalidOptions
from nucleum.util.spelling import shorten


class EnvArguments(OptionArguments, total=False):
    players: int
    reward: StepReward
    masked_out: MaskedOut
    render_mode: RenderMode | None


class BadKeyword(InvalidOptions, TypeError):
    """Stable-Baselines3 and TorchRL try their own keywords, and drop them on a `TypeError`."""


def check_keywords(given: Mapping[str, object]) -> None:
    if "seed" in given:
        raise BadKeyword("an environment takes its seed in reset(seed=...)")
    for name in given:
        if name not in EnvArguments.__annotations__:
            # TorchRL looks for Python's own wording.
            raise BadKeyword(
                f"the environment got an unexpected keyword argument {shorten(name)!r}; "
                f"the options are {', '.join(EnvArguments.__annotations__)}"
            )


def render_mode(given: object) -> RenderMode | None:
    try:
        return None if given is None else one_of("render_mode", given, RenderMode)
    except InvalidOptions as error:
        raise BadKeyword(*error.args) from None


def any_seed(seed: Any) -> int | None:
    """A checked seed of any size. Those that Gymnasium makes itself have 128 bits."""
    try:
        if not isinstance(seed, bool) and operator.index(seed) >= 0:
            return operator.index(seed)
    except TypeError:
        pass
    return None if seed is None else make_seed(seed)


def draw_seed(random: np.random.Generator) -> int:
    return int(random.integers(2**64, dtype=np.uint64))


def reset_option(options: object, name: str) -> Any:
    """The one option that a `reset` uses. Both ecosystems let it ignore the others."""
    if not isinstance(options, Mapping | None):
        raise InvalidOptions(f"options must be a dict, not {shorten(repr(options))}")
    if unused := [key for key in options or () if key != name]:
        warnings.warn(
            f"reset uses only the option {name!r}, not {shorten(repr(unused))}", stacklevel=3
        )
    return (options or {}).get(name)


def at_position(root: Game, position: object) -> Game:
    """A game with explicit chance at this position, for an environment that deals from `root`."""
    if isinstance(position, Game):
        given = position
    elif isinstance(position, dict):
        data = {"options": root.options.to_dict()} | position
        given = Game.from_dict(data, seed=0, chance="explicit")
    else:
        raise InvalidOptions(
            f"a position is a Game or what its to_dict() gives, not {shorten(repr(position))}"
        )
    ours = root.options
    kept = {"chance": "explicit", "conversions": ours.conversions, "max_turns": ours.max_turns}
    options = msgspec.structs.replace(given.options, **kept)
    if given.spec_id != root.spec_id or options.sly != ours.sly or options.players != ours.players:
        theirs = options.to_dict()
        others = [name for name, value in ours.to_dict().items() if theirs[name] != value]
        raise InvalidOptions(f"the position and the environment differ in {', '.join(others)}")
    if given.is_over or given.turn >= ours.max_turns:
        raise InvalidOptions(f"the position's game is over, in turn {given.turn}")
    return Game.from_options(options, 0, given.position)
