"""Makes a suite on several cores, and keeps its file whole while that goes on."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from nucleum.editions.options import make_seed, whole_number
from nucleum.errors import InvalidOptions
from nucleum.rating.endgames.making import make_puzzle
from nucleum.rating.endgames.suite import MAX_SIZE, Suite, read_suite, write_suite
from nucleum.util.workers import thread_pool

_SAVE_EVERY = 25


def make_suite(
    out: Path, count: int, seed: int | None, resume: bool, jobs: int, advance: Callable[[int], None]
) -> Suite:
    """Fills the file up to `count` puzzles. `advance` is told how many more are done."""
    count = whole_number("count", count, 1, MAX_SIZE)
    suite = _suite_to_fill(out, seed, resume)
    write_suite(out, suite)
    advance(len(suite.puzzles))
    numbers = range(len(suite.puzzles), count)
    try:
        # The expert and the solver release the GIL.
        with thread_pool(jobs) as pool:
            for puzzle in pool.map(partial(make_puzzle, int(suite.seed)), numbers):
                suite.puzzles.append(puzzle)
                advance(1)
                if len(suite.puzzles) % _SAVE_EVERY == 0:
                    write_suite(out, suite)
    finally:
        write_suite(out, suite)
    return suite


def _suite_to_fill(out: Path, seed: int | None, resume: bool) -> Suite:
    if not out.exists():
        return Suite(seed=str(make_seed(seed)), puzzles=[])
    if not resume:
        raise InvalidOptions(f"{out} exists: go on with --resume, or name another file")
    suite = read_suite(out)
    if seed is not None and seed != int(suite.seed):
        raise InvalidOptions(f"{out} has the puzzles of seed {suite.seed}, not {seed}")
    if suite.puzzles and suite.puzzles[-1] != make_puzzle(int(suite.seed), len(suite.puzzles) - 1):
        raise InvalidOptions(
            f"{out} was made with other rules or another expert, so it cannot be resumed"
        )
    return suite
