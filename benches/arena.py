"""The arena's overhead, speed, scaling and memory. Run `make bench-arena`.

It needs two cores with nothing else to do.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple

from nucleum.arena import run_arena
from nucleum.bench.report import machine, setting, versions
from nucleum.bots import make_bot
from nucleum.engine import native
from nucleum.runs.plan import ARENA, make_plan
from nucleum.runs.schedule import Schedule

SEARCH, QUICK = "mcts:100", "greedy"


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    """The peak resident size of the largest process."""


def command(name: str, bot: str, games: int, jobs: int) -> Cost:
    """A whole run of the command, with its start-up and its files."""
    with tempfile.TemporaryDirectory() as out:
        flags = f"--bots {bot},{bot} --games {games} --jobs {jobs} --seed 1 --out".split()
        started = time.perf_counter()
        process = subprocess.Popen(
            [sys.executable, "-m", "nucleum", name, *flags, out], stdout=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"nucleum {name} failed")
    return Cost(seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024))


def overhead(games: int) -> float:
    """The arena's time over that of a bare loop which plays the very same games, less 1."""
    schedule = Schedule(make_plan(ARENA, None, {}, bots=[SEARCH] * 2, seed=1, games=games))
    moves, started = 0, time.perf_counter()
    for seating in map(schedule.seating, range(games)):
        game = schedule.start(seating.deal)
        bots = [make_bot(SEARCH, seed) for seed in seating.seeds]
        while not game.is_over:
            game.apply(bots[game.current_player].choose(game))
        moves += len(game.history)
    bare = time.perf_counter() - started
    with tempfile.TemporaryDirectory() as out:
        started = time.perf_counter()
        report = run_arena([SEARCH] * 2, games, seed=1, out=out)
        refereed = time.perf_counter() - started
    if moves != sum(bot.moves for bot in report.bots.values()):
        sys.exit("the bare loop did not play the arena's games")
    return refereed / bare - 1


def show(title: str, values: list[float], form: str, goal: str = "") -> None:
    median, low, high = (form.format(f(values)) for f in (statistics.median, min, max))
    print(f"{title:<58}{f'{median} ({low} to {high})':<30}{goal}".rstrip(), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--scale", type=float, default=1, help="multiplies every number of games")
    arguments = parser.parse_args()
    if arguments.rounds < 1 or not 0 < arguments.scale <= 100:
        parser.error("it takes at least 1 round, and a scale above 0 and at most 100")
    if not native.RELEASE:
        sys.exit("This is a debug build of the core. `make bench-arena` builds an optimised one.")
    rounds = range(arguments.rounds)
    few, some, many = (max(2, round(n * arguments.scale)) for n in (20, 100, 10_000))

    print(*setting(machine(), versions()), sep="\n")
    print(f"Two players; median (lowest to highest) of {arguments.rounds} rounds\n")
    # Linux counts a parent's size in its child's peak, so these go first, while this one is small.
    for name, games in (("arena", many // 10 or 1), ("selfplay", some)):
        for count in (games, 10 * games):
            peaks = [command(name, QUICK, count, 2).megabytes for _ in rounds]
            show(f"Peak memory, {name}, {count:,} {QUICK} games", peaks, "{:.0f} MB", "flat")
    for bot, games in ((QUICK, many), (SEARCH, some)):
        pairs = [[command("arena", bot, games, jobs).seconds for jobs in (1, 2)] for _ in rounds]
        goal = "under 60 s for 10,000" if bot == QUICK else ""
        show(f"{games:,} {bot} games, one job", [one for one, _ in pairs], "{:.1f} s", goal)
        show(f"{games:,} {bot} games, two jobs", [two for _, two in pairs], "{:.1f} s", goal)
        show("  two jobs against one", [one / two for one, two in pairs], "{:.2f}x", "1.7x or more")
    run_arena([SEARCH] * 2, 1, max_turns=1)  # Warms the caches.
    overheads = [overhead(few) for _ in rounds]
    show(f"Overhead over a bare loop, {few} {SEARCH} games", overheads, "{:+.1%}", "under 20%")


if __name__ == "__main__":
    main()
