"""Decisions a second on one core, next to OpenSpiel's Go on a 9x9 board. Run `make bench`.

The games differ, so the peer is a yardstick for the machine rather than a rival. Every round
times every case once, so that a change in the machine's load reaches them all.
"""

import argparse
import itertools
import platform
import random
import statistics
import sys
import time
from collections.abc import Callable
from importlib.metadata import version

import nucleum
from nucleum import _core

Work = Callable[[], int]
"""Plays some whole games, and gives how many decisions they had."""

PLAYER_COUNTS = (2, 3, 4)
PEER = "OpenSpiel Go 9x9"


def native_playouts(players: int) -> Work:
    root, seeds = nucleum.Game(players, chance="explicit"), itertools.count()
    return lambda: int(root.playout(100, seed=next(seeds)).decisions.sum())


def python_loop(players: int) -> Work:
    root, seeds = nucleum.Game(players, chance="explicit"), itertools.count()
    choice = random.Random(0).choice

    def work() -> int:
        game, decisions = root.clone(seed=next(seeds), chance="sampled"), 0
        while not game.is_over:
            game.apply(choice(game.legal_actions()))
            decisions += 1
        return decisions

    return work


def peer_cases() -> tuple[Work, Work]:
    """Go played by OpenSpiel's own random bots in C++, and from a Python loop."""
    try:
        import pyspiel
    except ImportError:
        sys.exit("The peer is missing: run `make bench`, or `pip install open-spiel`.")
    go = pyspiel.load_game("go", {"board_size": 9})
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(2)]
    choice = random.Random(0).choice

    def native() -> int:
        state = go.new_initial_state()
        pyspiel.evaluate_bots(state, bots, 0)
        return int(state.move_number())

    def loop() -> int:
        state, decisions = go.new_initial_state(), 0
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))
            decisions += 1
        return decisions

    return native, loop


def rate(work: Work, seconds: float) -> float:
    work()  # Warms the caches.
    decisions, started = 0, time.perf_counter()
    while (elapsed := time.perf_counter() - started) < seconds:
        decisions += work()
    return decisions / elapsed


def spread(values: list[float]) -> str:
    return f"{statistics.median(values):6.2f} ({min(values):.2f}-{max(values):.2f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--seconds", type=float, default=0.5, help="for each case in each round")
    arguments = parser.parse_args()
    if arguments.rounds < 1 or not arguments.seconds >= 0.01:
        parser.error("it takes at least 1 round of 0.01 seconds")
    if not _core.RELEASE:
        sys.exit("This is a debug build of the core. `make bench` builds an optimised one.")

    peer_native, peer_loop = peer_cases()
    groups = {
        "Native playouts": {f"Nucleum, {n} players": native_playouts(n) for n in PLAYER_COUNTS}
        | {PEER: peer_native},
        "From a Python loop": {f"Nucleum, {n} players": python_loop(n) for n in PLAYER_COUNTS}
        | {PEER: peer_loop},
    }
    rates: dict[Work, list[float]] = {w: [] for cases in groups.values() for w in cases.values()}
    for _ in range(arguments.rounds):
        for work, measured in rates.items():
            measured.append(rate(work, arguments.seconds))

    print(f"nucleum {nucleum.__version__}, open-spiel {version('open-spiel')}")
    print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}")
    print(f"One core; median (lowest-highest) of {arguments.rounds} rounds")
    for title, cases in groups.items():
        print(f"\n{title:<22}{'million decisions/s':<22}ratio to the peer, by round")
        for name, work in cases.items():
            ratios = [a / b for a, b in zip(rates[work], rates[cases[PEER]], strict=True)]
            print(f"{name:<22}{spread([r / 1e6 for r in rates[work]]):<22}{spread(ratios)}")


if __name__ == "__main__":
    main()
