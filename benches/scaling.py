"""Time and memory per game at ten times the batch, and over a million games.

Run `make bench-scaling`. Four players, the base game and one thread.
"""

import argparse
import multiprocessing
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple, TypeVar

import psutil

from nucleum import NucleumError, VecGame
from nucleum.bench import report, timing
from nucleum.bench.cases import ROWS
from nucleum.bench.work import root
from nucleum.util.text import counted

T = TypeVar("T")

BATCHES = {"playout": 5000, "VecGame": ROWS}
STRETCHES = 10
# By then the rows of a VecGame are out of step, and each holds a finished game too.
SETTLING_GAMES = 3


class Cost(NamedTuple):
    """Of one game."""

    seconds: float
    resident: float


class Player:
    """Plays in batches of one size, and keeps what a user would: the last batch."""

    def __init__(self, kind: str, batch: int) -> None:
        self._batch, self._seed, self._root = batch, 0, root()
        self._vec = VecGame(batch, reuse=True, players=4) if kind == "VecGame" else None
        if self._vec is not None:
            self.seconds_per_game(SETTLING_GAMES * batch)

    def seconds_per_game(self, games: int) -> float:
        played, started = 0, time.perf_counter()
        while played < games:
            played += self._play()
        return (time.perf_counter() - started) / played

    def _play(self) -> int:
        if (vec := self._vec) is not None:
            vec.step(vec.sample_actions())
            return int((vec.terminated | vec.truncated).sum())
        self._seed += 1
        self._results = None  # Or two batches would be alive at once.
        self._results = self._root.playout(self._batch, self._seed)
        return self._batch


def resident() -> int:
    return psutil.Process().memory_info().rss


def batch_cost(kind: str, batch: int, games: int) -> Cost:
    # The ruleset, numpy and the code are paid for once, whatever the batch.
    Player(kind, 1).seconds_per_game(10)
    before = resident()
    player = Player(kind, batch)
    return Cost(player.seconds_per_game(games), (resident() - before) / batch)


def long_run(kind: str, games: int) -> None:
    player, stretch = Player(kind, min(BATCHES[kind], games // STRETCHES)), games // STRETCHES
    print(f"\n{kind}, {games:,} games\n{'games':>11}{'us a game':>12}{'resident MB':>14}")
    for number in range(1, STRETCHES + 1):
        seconds = player.seconds_per_game(stretch)
        print(f"{number * stretch:>11,}{seconds * 1e6:>12.1f}{resident() / 1e6:>14.1f}", flush=True)


def apart(function: Callable[..., T], *arguments: object) -> T:
    """In a fresh process, where no memory that was freed earlier can hide growth."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def batch_rows(kind: str, rounds: int) -> list[list[str]]:
    sizes = (BATCHES[kind], 10 * BATCHES[kind])
    # Both sizes play the same number of games.
    games = sizes[1] * (2 if kind == "VecGame" else 1)
    pairs = [[apart(batch_cost, kind, size, games) for size in sizes] for _ in range(rounds)]
    rows = [
        [
            f"{kind} of {size:,}",
            report.spread_text(report.figure(cost.seconds for cost in costs), time=True),
            report.spread_text(report.figure(cost.resident for cost in costs)),
        ]
        for size, costs in zip(sizes, zip(*pairs, strict=True), strict=True)
    ]
    ratios = (
        report.figure(large[field] / small[field] for small, large in pairs)
        if all(small[field] > 0 for small, _ in pairs)
        else None
        for field in range(len(Cost._fields))
    )
    return [*rows, ["  large over small", *(report.spread_text(r) if r else "" for r in ratios)]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, help="of the batches; 0 leaves them out")
    parser.add_argument("--games", type=int, default=10**6, help="of a long run; 0 leaves it out")
    parser.add_argument("--only", choices=BATCHES)
    arguments = parser.parse_args()
    if arguments.rounds < 0 or (arguments.games and arguments.games < STRETCHES):
        parser.error(f"it takes 0 or more rounds, and 0 or at least {STRETCHES} games")
    try:
        timing.require_release()
    except NucleumError as error:
        parser.exit(2, f"{parser.prog}: {error}\n")
    kinds = [arguments.only] if arguments.only else list(BATCHES)

    print(*report.setting(report.machine(), report.versions()), sep="\n", flush=True)
    if arguments.rounds:
        table = [["batch", "time a game", "resident bytes a game"]]
        table += [row for kind in kinds for row in batch_rows(kind, arguments.rounds)]
        print(f"\nMedian (lowest-highest) of {counted(arguments.rounds, 'round')}")
        print(*report.aligned(table), sep="\n", flush=True)
    if arguments.games:
        for kind in kinds:
            apart(long_run, kind, arguments.games)


if __name__ == "__main__":
    main()
