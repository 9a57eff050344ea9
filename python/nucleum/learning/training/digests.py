"""Digests of all that decides a run's games, which resuming and a cluster's workers check."""

import hashlib
from collections.abc import Mapping, Sequence
from functools import lru_cache

import msgspec
import numpy as np

from nucleum._core import self_play
from nucleum.engine.game import Game
from nucleum.errors import InvalidOptions
from nucleum.learning.training.config import UNIT_BLOCK, Variant
from nucleum.learning.training.weights import pack, policy_shapes, value_shapes
from nucleum.runs.digests import game_digests
from nucleum.runs.plan import TABLES
from nucleum.util.version import __version__

Digests = dict[str, str]
"""By the name that errors give each thing."""

_TRIAL_NODES = 4


def stored_digests(variant: Variant) -> Digests:
    """What a run keeps for life. Its search is left out, so that later releases can resume it."""
    digests = game_digests(Game(seed=0, **variant.options))
    # Another release may write the same rules as other tables.
    digests[f"{TABLES} of release {__version__}"] = digests.pop(TABLES)
    return digests


def worker_digests(variant: Variant) -> Digests:
    """What every worker must share with the process that leads the run."""
    return _worker_digests(msgspec.json.encode(variant))


def check_digests(expected: Mapping[str, str], found: Digests, who: str) -> None:
    """Raises `InvalidOptions` with the name of all that differs."""
    if names := [name for name, digest in expected.items() if found.get(name) != digest]:
        raise InvalidOptions(
            f"{who} does not have the same {' or the same '.join(names)} as the run began with"
        )


def checked_for_resuming(variants: Sequence[Variant], recorded: list[Digests]) -> list[Digests]:
    """The variants' digests here. They must equal the recorded ones, if the run has any."""
    found = [*map(stored_digests, variants)]
    for then, now in zip(recorded, found, strict=False):
        check_digests({name: then[name] for name in then if name in now}, now, "this installation")
    return found


@lru_cache(maxsize=32)
def _worker_digests(encoded: bytes) -> Digests:
    variant, random = msgspec.json.decode(encoded, type=Variant), np.random.RandomState(0)
    # Any weights will do to exercise the features, the network and the search.
    shapes = value_shapes(UNIT_BLOCK) | policy_shapes()
    arrays = {name: random.uniform(-0.1, 0.1, shape) for name, shape in shapes.items()}
    network, root = pack(arrays).network, Game(seed=0, **variant.options)
    nodes = _TRIAL_NODES, _TRIAL_NODES
    played = self_play((network, network), root, 0, (0, 1), (nodes, False), 0.5, 1)
    search = hashlib.sha256(played["features"].astype("<f2").tobytes()).hexdigest()
    return stored_digests(variant) | {"expert's search": search}
