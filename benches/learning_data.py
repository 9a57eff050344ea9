"""How fast experience is made, written and read, on one core. Run `make bench-data`.

Each ratio is taken within a round, in processor time, for the base game with two players.
"""

import argparse
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from nucleum import VecGame
from nucleum.arena import run_selfplay
from nucleum.bench.report import machine, setting, versions
from nucleum.bots import GreedyBot
from nucleum.engine import native
from nucleum.envs import gymnasium_env, gymnasium_vector_env
from nucleum.learning import SelfplayData

ROWS, BATCH_STEPS, SINGLE_STEPS = 256, 600, 20_000

Work = Callable[[], int]
"""Does some work, and counts its steps or rows."""

RATIOS = (
    ("VecGame", "Gymnasium", 10),
    ("VecGame, uint8, read-only", "Gymnasium", 10),
    ("Gymnasium vector", "Gymnasium", None),
)
"""A case, the case that it is held against, and the target."""


def single_steps() -> Work:
    """Here and in the batches, the learner repeats choices that Greedy made beforehand."""
    env, teacher, actions = gymnasium_env("greedy"), GreedyBot(1), []

    def play(choose: Callable[[], int]) -> int:
        env.reset(seed=1)
        for _ in range(SINGLE_STEPS):
            *_, terminated, truncated, _ = env.step(choose())
            if terminated or truncated:
                env.reset()
        return SINGLE_STEPS

    play(lambda: actions.append(teacher.choose(env.game)) or actions[-1])
    return lambda: play(iter(actions).__next__)


def batch_steps(batch: Any, decisions: Callable[[], int]) -> Work:
    actions, count = [], 0
    batch.reset(seed=1)
    for _ in range(BATCH_STEPS):
        count += decisions()
        actions.append(batch.greedy_actions())
        batch.step(actions[-1])

    def work() -> int:
        batch.reset(seed=1)
        for each in actions:
            batch.step(each)
        return count

    return work


def vec_steps(**options: Any) -> Work:
    return batch_steps(VecGame(ROWS, opponents="greedy", **options), lambda: ROWS)


def vector_steps() -> Work:
    envs = gymnasium_vector_env(ROWS)
    # A row that only deals its next game takes no decision.
    return batch_steps(envs, lambda: int(envs.action_masks().any(axis=1).sum()))


def write(out: Path, games: int) -> int:
    flags = {"seed": 1, "shard_games": 100}
    return run_selfplay(["greedy"], games, out=out, **flags).rows


def read(folder: Path, columns: list[str] | None = None) -> int:
    return sum(len(each["action"]) for each in SelfplayData(folder).batches(ROWS, columns=columns))


def file_work(folder: Path) -> dict[str, Work]:
    imitation = ["observation", "mask", "action", "outcome"]
    return {
        "selfplay": partial(write, folder, 600),
        "SelfplayData": partial(read, folder),
        "SelfplayData, no policy": partial(read, folder, imitation),
    }


def rate(work: Work) -> float:
    started = time.process_time()
    return work() / (time.process_time() - started)


def spread(values: list[float], form: str) -> str:
    return f"{statistics.median(values):{form}} ({min(values):{form}} to {max(values):{form}})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    if rounds < 1:
        parser.error("it takes at least 1 round")
    if not native.RELEASE:
        sys.exit("This is a debug build of the core. `make bench-data` builds an optimised one.")
    steps = {
        "Gymnasium": single_steps(),
        "VecGame": vec_steps(),
        "VecGame, uint8, read-only": vec_steps(dtype=np.uint8, reuse="read_only"),
        "Gymnasium vector": vector_steps(),
    }
    rates: dict[str, list[float]] = {}
    # The first round only loads modules and warms the caches.
    for _ in range(rounds + 1):
        with tempfile.TemporaryDirectory() as folder:
            for name, work in (steps | file_work(Path(folder))).items():
                rates.setdefault(name, []).append(rate(work))
    print(*setting(machine(), versions()), sep="\n")
    print(f"Steps against Greedy, or rows, a second; median (range) of {rounds} rounds\n")
    for name, each in rates.items():
        print(f"{name:<38}{spread(each[1:], ',.0f')}")
    print()
    for case, against, target in RATIOS:
        ratios = [ours / theirs for ours, theirs in zip(rates[case], rates[against], strict=True)]
        goal = f"target {target}" if target else ""
        print(f"{f'{case} / {against}':<58}{spread(ratios[1:], '.1f'):<24}{goal}".rstrip())


if __name__ == "__main__":
    main()
