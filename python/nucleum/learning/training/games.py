"""One generation's games: the match between two networks, and its training samples."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from operator import itemgetter
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from nucleum._core import self_play
from nucleum.bots.deciding import derived_seed
from nucleum.engine.expert import DEFAULT_NODES, Weights
from nucleum.engine.game import Game
from nucleum.learning.training.config import Variant
from nucleum.learning.training.digests import Digests, check_digests, worker_digests
from nucleum.learning.training.tiles import random_tiles

EXPLORATION_RATE = 0.15
TD_LAMBDA = 0.6
"""For a round of turns, so that a target looks as far ahead at any table."""
# Games at full strength are few, so their targets look further ahead.
_FULL_STRENGTH_TD_LAMBDA = 0.85
# A task of this many nodes takes about a second, after which Ctrl-C gets through.
_TASK_NODES = 1600
# A task holds all its positions at once, so this bounds the memory of each thread.
_TASK_DEALS = 10


class Task(NamedTuple):
    """Some deals of one variant, each to be played twice with the networks' seats swapped."""

    variant: Variant
    digests: Digests
    seed: int
    deals: range
    challenger: Weights
    opponent: Weights
    nodes: tuple[int, int]
    """For each of the two. With 1, a side plays as Greedy."""
    full_strength: bool
    """Whether they search as the expert does in play, and never explore."""


class Samples(NamedTuple):
    """Positions with one number of seats. The first two axes are the position and the seat."""

    features: NDArray[np.float16]
    scores: NDArray[np.float32]
    targets: NDArray[np.float32]
    wins: NDArray[np.float32]


class Examples(NamedTuple):
    """Decisions for the policy. The first two axes are the decision and the action."""

    roots: NDArray[np.float16]
    """The deciding seat's features where the search began; no axis for the action."""
    terms: NDArray[np.float16]
    kinds: NDArray[np.uint8]
    regrets: NDArray[np.float32]
    """The VP by which an action trailed the best; infinite if it was not tried."""
    counts: NDArray[np.float32]
    """How many legal actions it stands for; 0 in an unused place."""


class TaskResult(NamedTuple):
    samples: Samples
    examples: Examples
    gains: NDArray[np.float32]
    """For each deal: how many VP better a player's seat did under the challenger."""


def tasks(
    variants: Sequence[Variant],
    games: int,
    seed: int,
    networks: tuple[Weights, Weights],
    nodes: tuple[int, int],
    calibrate: bool = False,
) -> list[Task]:
    """About so many games, with the variants interleaved so that any stretch has their shares.

    To `calibrate`, solo games are played at full strength. A Baron plays no worse in training, so
    weaker ones teach too small a lead over it.
    """
    ends = [0, *accumulate(variant.share for variant in variants)]
    # Systematic sampling, so that a rare variant has its share of small matches too.
    offset, total = Random(seed).random(), max(round(games / 2), 2)
    bounds = pairwise(int(total * end / ends[-1] + offset) for end in ends)
    by_progress: list[tuple[float, Task]] = []
    for place, (variant, (low, high)) in enumerate(zip(variants, bounds, strict=True)):
        deals = range(high - low)
        digests, own_seed = worker_digests(variant), derived_seed(seed, place)
        full = calibrate and variant.options["players"] == 1
        own, other = (DEFAULT_NODES if full and count > 1 else count for count in nodes)
        size = min(max(_TASK_NODES // (own + other), 1), _TASK_DEALS)
        for first in deals[::size]:
            part = deals[first : first + size]
            task = Task(variant, digests, own_seed, part, *networks, (own, other), full)
            by_progress.append((part.stop / len(deals), task))
    return [task for _, task in sorted(by_progress, key=itemgetter(0))]


def play(task: Task) -> TaskResult:
    check_digests(task.digests, worker_digests(task.variant), "a worker")
    root = Game(seed=0, **task.variant.options)
    if task.variant.random_tiles:
        corrections = [task.variant.options.get("components") or {}, random_tiles(root, task.seed)]
        options: dict[str, Any] = task.variant.options | {"components": corrections}
        root = Game(seed=0, **options)
    seats, players = root.num_seats, root.num_players
    exploration, td_lambda = EXPLORATION_RATE, TD_LAMBDA
    if task.nodes[0] == 1:
        # Greedy has no value network to bootstrap from, so its targets are the final results.
        exploration, td_lambda = 0, 1
    elif task.full_strength:
        exploration, td_lambda = 0, _FULL_STRENGTH_TD_LAMBDA
    td_lambda **= 1 / seats
    games = 2 * task.deals.start, 2 * task.deals.stop
    networks = task.challenger.network, task.opponent.network
    search = task.nodes, task.full_strength
    played = self_play(networks, root, task.seed, games, search, exploration, td_lambda)
    played |= {name: played[name].astype(np.float16) for name in ("features", "roots", "terms")}
    played["wins"] = np.repeat(played["wins"], played["lengths"], axis=0)
    samples = Samples._make(played[name] for name in Samples._fields)
    examples = Examples._make(played[name] for name in Examples._fields)
    # The challenger has the even seats in a deal's first game, and the odd ones in its second.
    first, second = played["final_scores"].reshape(-1, 2, seats)[..., :players].transpose(1, 0, 2)
    gains = ((first - second) * (-1) ** np.arange(players)).mean(axis=1)
    return TaskResult(samples, examples, gains)
