"""The expert's network in the core: its weights, its inputs and its search."""

import math
import os
import time
from collections.abc import Callable, Iterable, Sequence
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import NamedTuple

from nucleum._core import Network, feature_rows
from nucleum._core import feature_names as names_in
from nucleum._core import turn_is_open as turn_is_open
from nucleum.editions.options import duration, whole_number
from nucleum.engine.game import Game, thread_count
from nucleum.errors import InvalidOptions, naming_file
from nucleum.util.array_types import Float32s
from nucleum.util.files import MIB, StrPath, read_bytes
from nucleum.util.spelling import shorten

SHIPPED = Path(__file__).with_name("expert.safetensors")
MAX_BYTES = 4 * MIB
DEFAULT_NODES = 800
PLANNER_NODES = 1200
MAX_NODES = 100_000_000
MAX_SECONDS = 86_400

# A search against the clock first times this many nodes, and plans for this share of the rest.
_PROBE = 300
_TIME_SHARE = 0.85
# Caches and threads gain little in so small a search, so a second one has this share of the nodes.
_SECOND_PROBE_SHARE = 1 / 16

cancel_check: ContextVar[Callable[[], None] | None] = ContextVar("cancel_check", default=None)
"""A search calls this about every 50 ms, and ends with whatever it raises.

Ctrl-C reaches only the main thread, so this is how a search in another one is stopped.
"""


class Features(NamedTuple):
    """What the expert's network sees of some games."""

    values: Float32s
    """Games by seats by features. Each row describes the position from its seat's side."""
    names: tuple[str, ...]
    """Each feature's name, as `group.name`. They are the same for all options."""


Features.__module__ = "nucleum"


class Forecast(NamedTuple):
    """How a game is expected to end, by seat."""

    scores: list[float]
    """The final score, less the mean of all."""
    wins: list[float]
    margins: list[float]
    """The lead over whoever turns out to be the best of the others."""


class SearchLine(NamedTuple):
    """One way to play the rest of a turn."""

    actions: list[int]
    keys: list[int]
    """The position's key before each action; only for the best line of a search to play."""
    forecast: Forecast
    margins: list[float]
    """The deciding seat's margin in each sample."""


class Budget(NamedTuple):
    """A search ends after so many nodes or seconds, whichever come first."""

    nodes: int
    seconds: float
    threads: int = 1

    @classmethod
    def of(cls, nodes: int | None, seconds: float | None, usual: int, threads: int = 1) -> "Budget":
        """A user's arguments, checked. Without either, it has the `usual` nodes."""
        if nodes is None:
            nodes = usual if seconds is None else MAX_NODES
        checked = whole_number("nodes", nodes, 1, MAX_NODES)
        limit = math.inf if seconds is None else duration("seconds", seconds, MAX_SECONDS)
        return cls(checked, limit, thread_count(threads))

    def share(self, parts: int) -> "Budget":
        """One of so many equal parts."""
        return Budget(-(-self.nodes // parts), self.seconds / parts, self.threads)

    def spend(self, search: Callable[[int, float], list[SearchLine]]) -> list[SearchLine]:
        """A search lays out its nodes in advance, so a small one first finds out how many fit."""
        if self.seconds == math.inf or self.nodes <= _PROBE:
            return search(self.nodes, self.seconds)
        deadline = time.perf_counter() + self.seconds

        def probe(nodes: int) -> tuple[list[SearchLine], int]:
            began = time.perf_counter()
            lines = search(nodes, deadline - began)
            ended = time.perf_counter()
            fitting = int(nodes * _TIME_SHARE * (deadline - ended) / (ended - began))
            return lines, min(fitting, self.nodes)

        probed = _PROBE
        lines, nodes = probe(probed)
        if nodes < self.nodes and nodes * _SECOND_PROBE_SHARE > _PROBE:
            probed = int(nodes * _SECOND_PROBE_SHARE)
            lines, nodes = probe(probed)
        return search(nodes, deadline - time.perf_counter()) if nodes > probed else lines


class Weights:
    """A checked value network. A pickle holds the weights themselves."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        self.network = Network(data, _any_game())

    def __reduce__(self) -> tuple[object, ...]:
        return Weights, (self.data,)

    def forecast(self, game: Game) -> Forecast:
        """The network's view of a position between two turns, without any search."""
        return Forecast(*self.network.forecast(game))

    def search(
        self,
        game: Game,
        seed: int,
        number: int,
        budget: Budget,
        explain: bool = False,
        given: Sequence[int] | None = None,
        slips: float | None = None,
    ) -> list[SearchLine]:
        """The best lines of the turn under way, then the best that starts with `given`.

        A search to `explain` rates all of its lines alike. One to play drops the losing ones early.
        With `slips` it searches as a weak level does.
        """

        def run(nodes: int, seconds: float) -> list[SearchLine]:
            check = cancel_check.get()
            lines = self.network.search(
                game,
                seed,
                number,
                nodes,
                seconds,
                budget.threads,
                explain,
                slips,
                given,
                check,
            )
            return [SearchLine(ids, keys, Forecast(*end), each) for ids, keys, end, each in lines]

        return budget.spend(run)


def load_weights(path: StrPath | None) -> Weights:
    """The weights in a file that `nucleum train` wrote; for None, those of the package."""
    if path is None:
        return _shipped()
    if not isinstance(path, str | os.PathLike):
        raise InvalidOptions(f"weights must be the path of a file, not {shorten(repr(path))}")
    with naming_file(path):
        return Weights(read_bytes(path, MAX_BYTES))


def features(games: Game | Iterable[Game], threads: int = 1) -> Features:
    """The expert's inputs for each game and seat, with their names.

    The games must have the same number of seats. The network only ever rates positions between
    two turns, but any position can be described. So many `threads` share a large batch.
    """
    given = [games] if isinstance(games, Game) else games
    listed = list(given) if isinstance(given, Iterable) else []
    if not listed or not all(isinstance(game, Game) for game in listed):
        raise InvalidOptions("games must be a list of one or more nucleum.Game")
    return Features(feature_rows(listed, thread_count(threads)), feature_names())


@cache
def feature_names() -> tuple[str, ...]:
    return tuple(names_in(_any_game()))


@cache
def _any_game() -> Game:
    return Game(seed=0)


@cache
def _shipped() -> Weights:
    return load_weights(SHIPPED)
