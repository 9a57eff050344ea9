"""The loop of training: play a match, keep its winner, and learn from its games."""

import time
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path
from statistics import fmean

from nucleum.analysis.analyst import standard_error
from nucleum.bots.deciding import derived_seed
from nucleum.engine.expert import Weights
from nucleum.learning.training import checkpoint
from nucleum.learning.training.chart import strength_chart
from nucleum.learning.training.checkpoint import CHART, Checkpoint, Generation
from nucleum.learning.training.config import stand_in_note
from nucleum.learning.training.games import Samples, play, tasks
from nucleum.learning.training.learner import Fit, Learner
from nucleum.learning.training.weights import blank
from nucleum.learning.training.window import ExampleWindow, Window
from nucleum.util.files import write_atomically
from nucleum.util.workers import Pool

# Greedy's games are cheap, so the first network learns from this many times a generation's.
_BOOTSTRAP_FACTOR = 4
# The match against the fixed opponent has this share of the games, but no fewer than these.
_REFERENCE_SHARE, _MIN_REFERENCE_GAMES = 1 / 8, 100
# For each worker. Finished tasks wait in memory until their turn, so they are kept few.
_TASKS_AHEAD = 4


class Trainer:
    """`on_task_done` is called after each few games."""

    def __init__(
        self, folder: Path, run: Checkpoint, pool: Pool, on_task_done: Callable[[], None]
    ) -> None:
        self._folder, self._run, self._pool, self._on_task_done = folder, run, pool, on_task_done
        self._window, self._examples = Window(), ExampleWindow()
        self._note = stand_in_note(run.variants)
        self._learner: Learner | None = None
        self._challenger, self._champion, self._reference = run.networks()
        self._start_time = time.monotonic() - (
            run.generations[-1].seconds if run.generations else 0
        )

    def generation(self) -> Generation:
        """Plays, learns and saves one more."""
        run = self._run
        games, number = run.pace.games, len(run.generations)
        if self._challenger is None:
            self._window.add(self._match(None, _BOOTSTRAP_FACTOR * games, "first", []))
            self._learn()
            self._window.clear()
        gains: list[float] = []
        strengths: list[float] = []
        fewer = max(round(_REFERENCE_SHARE * games), min(games, _MIN_REFERENCE_GAMES))
        measuring = self._match(self._reference, fewer, f"reference {number}", strengths)
        # Games against Greedy would teach the network to count on mistakes.
        learnt_from = (samples for samples in measuring if self._reference)
        self._window.add(chain(learnt_from, self._match(self._champion, games, number, gains)))
        gain = fmean(gains)
        if gain > 0:
            self._champion, run.champion = self._challenger, run.challenger
        fit = self._learn()

        run.generations.append(
            Generation(
                games=2 * len(gains),
                seconds=time.monotonic() - self._start_time,
                gain=gain,
                error=standard_error(gains),
                kept=gain > 0,
                strength=fmean(strengths),
                strength_error=standard_error(strengths),
                miss=fit.miss,
                hits=fit.hits,
                pace=run.pace,
            )
        )
        checkpoint.write(self._folder, run)
        write_atomically(self._folder / CHART, strength_chart(run.generations, self._note))
        return run.generations[-1]

    def _match(
        self, opponent: Weights | None, games: int, name: int | str, gains: list[float]
    ) -> Iterator[Samples]:
        """The challenger's positions against this network or Greedy. Appends each deal's gain."""
        run, sides = self._run, (self._challenger, opponent)
        first, second = (side or blank(run.units) for side in sides)
        own, other = (run.pace.nodes if side else 1 for side in sides)
        seed = derived_seed(run.seed, name)
        work = tasks(
            run.variants, games, seed, (first, second), (own, other), run.pace.calibrate and own > 1
        )
        for played in self._pool.map(play, work, ahead=_TASKS_AHEAD):
            gains += played.gains.tolist()
            self._examples.add(played.examples)
            self._on_task_done()
            yield played.samples

    def _learn(self) -> Fit:
        run, windows = self._run, (self._window, self._examples)
        if self._learner is None:
            seed = derived_seed(run.seed, "learner", len(run.generations))
            rate = run.pace.learning_rate
            self._learner = Learner(self._challenger, run.units, rate, windows, seed)
        fit = self._learner.learn(len(run.generations))
        self._challenger, run.challenger, self._examples.newest = fit.weights, fit.weights.data, 0
        return fit
