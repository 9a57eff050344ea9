"""The expert's search, and what is built on it."""

import gzip
import tempfile
from collections.abc import Callable
from copy import copy
from pathlib import Path
from typing import Any

import nucleum
from nucleum.bots import ExpertBot, GreedyBot

Work = Callable[[], int]

TARGETS = {"expert_nodes_same_weights": 2.5, "features": 2}

_NODES = 1200
_ANALYSIS_NODES = 20_000
_RELEASED = Path(__file__).parents[2] / "tests/released/0.2.0/weights/shipped.safetensors.gz"
_LARGE = {"players": 4, "expansions": ["australia", "eri"]}


def expert_nodes_same_weights(size: int) -> Work:
    """A node of the expert's budget, with the weights of release 0.2.0"""
    with tempfile.TemporaryDirectory() as folder:
        (weights := Path(folder, "weights")).write_bytes(gzip.decompress(_RELEASED.read_bytes()))
        return _searches(_positions(12, players=2), _NODES * size, weights=weights)


def expert_nodes(size: int) -> Work:
    """A node of the expert's budget"""
    return _searches(_positions(12, players=2), _NODES * size)


def expert_nodes_large(size: int) -> Work:
    """A node of the expert's budget: four players, both expansions"""
    return _searches(_positions(8, **_LARGE), _NODES * size)


def search_one_thread(size: int) -> Work:
    """A node of a long search, on one thread"""
    return _searches(_positions(1, players=2), _ANALYSIS_NODES * size)


def search_two_threads(size: int) -> Work:
    """A node of a long search, on two threads"""
    return _searches(_positions(1, players=2), _ANALYSIS_NODES * size, threads=2)


def analyze(size: int) -> Work:
    """A node of `analyze`"""
    (game,), nodes = _positions(1, players=2), _ANALYSIS_NODES * size

    def work() -> int:
        nucleum.analyze(game, nodes)
        return nodes

    return work


def features(size: int) -> Work:
    """A game in a batch of `features`"""
    return _batches(nucleum.features, _positions(256 * size, players=2), 120)


def evaluate(size: int) -> Work:
    """A game in a batch of `evaluate`"""
    return _batches(nucleum.evaluate, _positions(256 * size, players=2), 30)


def planner(size: int) -> Work:
    """A node of `Planner`, with the score so far as its evaluator"""
    games, nodes = _positions(12, players=2), _NODES * size

    def work() -> int:
        nucleum.Planner(games, nodes).run(lambda leaves: leaves.scores)
        return len(games) * nodes

    return work


def _searches(games: list[nucleum.Game], nodes: int, **arguments: Any) -> Work:
    bot = ExpertBot(nodes, seed=1, **arguments)

    def work() -> int:
        for game in games:
            copy(bot).choose(game)
        return len(games) * nodes

    return work


def _batches(
    call: Callable[[list[nucleum.Game]], object], games: list[nucleum.Game], calls: int
) -> Work:
    def work() -> int:
        for _ in range(calls):
            call(games)
        return calls * len(games)

    return work


def _positions(count: int, **options: Any) -> list[nucleum.Game]:
    """Each is from a greedy game of its own, at the start of a round among the first 20."""
    games, bot = [], GreedyBot(seed=7)
    for index in range(count):
        game = nucleum.Game(seed=1000 + index, **options)
        turn = (1 + (9 + 7 * index) % 19) * game.num_seats
        while game.turn < turn and not game.is_over:
            game.apply(bot.choose(game))
        while game.is_over or len(game.legal_actions()) < 2:
            game.undo()
        games.append(game)
    return games
