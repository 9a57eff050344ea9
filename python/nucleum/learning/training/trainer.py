"""The loop of training: play a match, keep its winner, and learn from its games."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from nucleum.bots.deciding import derived_seed
from nucleum.learning.training import checkpoint
from nucleum.learning.training.chart import strength_chart
from nucleum.learning.training.checkpoint import CHART, Checkpoint, Generation
from nucleum.learning.training.config import stand_in_note
from nucleum.learning.training.games import Samples, play, tasks
from nucleum.learning.training.learner import Learner
from nucleum.learning.training.weights import blank
from nucleum.learning.training.window import Window
from nucleum.util.files import write_atomically
from nucleum.util.workers import Pool

# Greedy's games are cheap, so the first network learns from this many times a generation's.
_BOOTSTRAP_FACTOR = 4
# For each worker. Finished tasks wait in memory until their turn, so they are kept few.
_TASKS_AHEAD = 4


class Trainer:
    """`on_task_done` is called after each few games."""

    def __init__(
        self, folder: Path, run: Checkpoint, pool: Pool, on_task_done: Callable[[], None]
    ) -> None:
        self._folder, self._run, self._pool, self._on_task_done = folder, run, pool, on_task_done
        self._window, self._note = Window(), stand_in_note(run.variants)
        self._learner: Learner | None = None
        self._challenger, self._champion = run.networks()
        self._start_time = time.monotonic() - (
            run.generations[-1].seconds if run.generations else 0
        )

    def generation(self) -> Generation:
        """Plays, learns and saves one more."""
        run = self._run
        if self._challenger is None:
            self._play(_BOOTSTRAP_FACTOR * run.pace.games, "first")
            self._learn()
            self._window.clear()
        gains = self._play(run.pace.games, len(run.generations))
        gain, error = float(gains.mean()), float(gains.std(ddof=1) / np.sqrt(len(gains)))
        if gain > 0:
            self._champion, run.champion = self._challenger, run.challenger
        miss = self._learn()

        before = sum(each.gain for each in run.generations if each.kept)
        seconds = time.monotonic() - self._start_time
        run.generations.append(
            Generation(
                2 * len(gains), seconds, gain, error, gain > 0, before + gain, miss, run.pace
            )
        )
        checkpoint.write(self._folder, run)
        write_atomically(self._folder / CHART, strength_chart(run.generations, self._note))
        return run.generations[-1]

    def _play(self, games: int, name: int | str) -> NDArray[np.float32]:
        """Plays a match into the window, and gives the gain of each deal."""
        run, sides = self._run, (self._challenger, self._champion)
        challenger, champion = (side or blank(run.units) for side in sides)
        own, other = (run.pace.nodes if side else 1 for side in sides)
        seed, gains = derived_seed(run.seed, name), []
        work = tasks(run.variants, games, seed, (challenger, champion), (own, other))

        def positions() -> Iterator[Samples]:
            for played in self._pool.map(play, work, ahead=_TASKS_AHEAD):
                gains.append(played.gains)
                self._on_task_done()
                yield played.samples

        self._window.add(positions())
        return np.concatenate(gains)

    def _learn(self) -> float:
        run = self._run
        if self._learner is None:
            seed = derived_seed(run.seed, "learner", len(run.generations))
            self._learner = Learner(
                self._challenger, run.units, run.pace.learning_rate, self._window, seed
            )
        self._challenger, miss = self._learner.learn()
        run.challenger = self._challenger.data
        return miss
