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
import pyarrow as pa
import pyarrow.parquet as pq

from nucleum import VecGame
from nucleum.arena import run_selfplay
from nucleum.bench.report import machine, setting, versions
from nucleum.engine import native
from nucleum.envs import gymnasium_env, gymnasium_vector_env
from nucleum.learning import SelfplayData

ROWS = 256

Work = Callable[[], int]
"""Does some work, and counts its steps or rows."""

RATIOS = (
    ("VecGame", "Gymnasium", 10),
    ("VecGame, uint8, read-only", "Gymnasium", 10),
    ("Gymnasium vector", "Gymnasium", None),
    ("selfplay, version 2", "selfplay, version 1", 7),
    ("SelfplayData, version 2", "pyarrow, version 1", 15),
    ("SelfplayData, version 2, no policy", "pyarrow, version 1", None),
)
"""A case, the case that it is held against, and the target."""


def single_steps() -> Work:
    """The learner takes its first legal action here and in the batches, which costs little."""
    env = gymnasium_env("greedy")
    mask = env.reset(seed=1)[1]["action_mask"]

    def work() -> int:
        nonlocal mask
        for _ in range(20_000):
            *_, terminated, truncated, info = env.step(mask.argmax())
            mask = (env.reset()[1] if terminated or truncated else info)["action_mask"]
        return 20_000

    return work


def vec_steps(**options: Any) -> Work:
    vec = VecGame(ROWS, seed=1, opponents="greedy", **options)

    def work() -> int:
        for _ in range(800):
            vec.step(vec.masks.argmax(axis=1))
        return 800 * ROWS

    return work


def vector_steps() -> Work:
    envs = gymnasium_vector_env(ROWS)
    masks = envs.reset(seed=1)[1]["action_mask"]

    def work() -> int:
        nonlocal masks
        steps = 0
        for _ in range(400):
            # A row that only deals its next game takes no decision.
            steps += masks.any(axis=1).sum()
            masks = envs.step(masks.argmax(axis=1))[-1]["action_mask"]
        return int(steps)

    return work


def write(out: Path, version: int, games: int) -> int:
    flags = {"seed": 1, "shard_games": 100, "format_version": version}
    return run_selfplay(["greedy"], games, out=out, **flags).rows


def read_with_pyarrow(folder: Path) -> int:
    """Every column as numpy batches, unshuffled."""

    def to_numpy(column: pa.Array) -> Any:
        if pa.types.is_fixed_size_list(column.type):
            return to_numpy(column.flatten()).reshape(len(column), -1)
        return column.to_numpy(zero_copy_only=False)

    rows = 0
    for shard in folder.glob("shard-*.parquet"):
        with pq.ParquetFile(shard) as file:
            for batch in file.iter_batches(ROWS, use_threads=False):
                rows += len({name: to_numpy(batch[name]) for name in batch.schema.names}["action"])
    return rows


def read(folder: Path, columns: list[str] | None = None) -> int:
    return sum(len(each["action"]) for each in SelfplayData(folder).batches(ROWS, columns=columns))


def file_work(folder: Path) -> dict[str, Work]:
    old, new = folder / "1", folder / "2"
    imitation = ["observation", "mask", "action", "outcome"]
    return {
        "selfplay, version 1": partial(write, old, 1, 60),
        "selfplay, version 2": partial(write, new, 2, 600),
        "pyarrow, version 1": partial(read_with_pyarrow, old),
        "SelfplayData, version 2": partial(read, new),
        "SelfplayData, version 2, no policy": partial(read, new, imitation),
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
