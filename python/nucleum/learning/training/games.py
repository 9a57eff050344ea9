"""One generation's games: the match between two networks, and its training samples."""

from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nucleum.bots.deciding import derived_seed
from nucleum.engine.expert import Weights
from nucleum.engine.game import Game
from nucleum.learning.training.config import Variant
from nucleum.learning.training.digests import Digests, check_digests, worker_digests

EXPLORATION_RATE = 0.15
TD_LAMBDA = 0.7
# A task of this many nodes takes about a second, after which Ctrl-C gets through.
_TASK_NODES = 2400
# A task holds all its positions at once, so this bounds the memory of each thread.
_TASK_DEALS = 10


class Task(NamedTuple):
    """Some deals of one variant, each to be played twice with the networks' seats swapped."""

    variant: Variant
    digests: Digests
    seed: int
    deals: range
    challenger: Weights
    champion: Weights
    nodes: tuple[int, int]
    """For each of the two. With 1, a side plays as Greedy."""


class Samples(NamedTuple):
    """Positions with one number of seats. The first two axes are the position and the seat."""

    features: NDArray[np.float16]
    scores: NDArray[np.float32]
    targets: NDArray[np.float32]
    wins: NDArray[np.float32]


class TaskResult(NamedTuple):
    samples: Samples
    gains: NDArray[np.float32]
    """For each deal: how many VP better a player's seat did under the challenger."""


def tasks(
    variants: Sequence[Variant],
    games: int,
    seed: int,
    networks: tuple[Weights, Weights],
    nodes: tuple[int, int],
) -> list[Task]:
    """About so many games, with the variants interleaved so that any stretch has their shares."""
    shares = sum(variant.share for variant in variants)
    size = min(max(_TASK_NODES // sum(nodes), 1), _TASK_DEALS)
    by_progress: list[tuple[float, Task]] = []
    for place, variant in enumerate(variants):
        deals = range(max(round(games / 2 * variant.share / shares), 1))
        digests = worker_digests(variant)
        for first in deals[::size]:
            part = deals[first : first + size]
            task = Task(variant, digests, derived_seed(seed, place), part, *networks, nodes)
            by_progress.append((part.stop / len(deals), task))
    return [task for _, task in sorted(by_progress, key=itemgetter(0))]


def play(task: Task) -> TaskResult:
    check_digests(task.digests, worker_digests(task.variant), "a worker")
    root = Game(seed=0, **task.variant.options)
    seats, players = root.num_seats, root.num_players
    # Greedy has no value network to bootstrap from, so its targets are the final results.
    exploration, td_lambda = (EXPLORATION_RATE, TD_LAMBDA) if task.nodes[0] > 1 else (0, 1)
    games = 2 * task.deals.start, 2 * task.deals.stop
    rows, scores, targets, lengths, ends, wins = task.challenger.network.self_play(
        task.champion.network, root, task.seed, games, task.nodes, exploration, td_lambda
    )
    samples = Samples(
        rows.astype(np.float16).reshape(lengths.sum(), seats, -1),
        scores.reshape(-1, seats),
        targets.reshape(-1, seats),
        np.repeat(wins.reshape(-1, seats), lengths, axis=0),
    )
    # The challenger has the even seats in a deal's first game, and the odd ones in its second.
    first, second = ends.reshape(-1, 2, seats)[..., :players].transpose(1, 0, 2)
    return TaskResult(samples, ((first - second) * (-1) ** np.arange(players)).mean(axis=1))
