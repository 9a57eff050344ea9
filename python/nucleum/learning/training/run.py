"""`train`: checks a run's arguments, and starts or resumes it."""

import hashlib
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Unpack

from nucleum.editions.options import OptionArguments, duration, make_seed, whole_number
from nucleum.engine.expert import SHIPPED, load_weights
from nucleum.engine.game import MAX_THREADS
from nucleum.errors import InvalidOptions
from nucleum.learning.training import checkpoint
from nucleum.learning.training.checkpoint import CHECKPOINT, Checkpoint, Generation
from nucleum.learning.training.config import Hyperparameters, checked_units, variants_for
from nucleum.learning.training.resuming import conflicts
from nucleum.runs.cluster import connect, pool_of
from nucleum.util.extras import require
from nucleum.util.files import StrPath
from nucleum.util.workers import Pool, thread_pool

UNITS = 192
MAX_MINUTES = 525_600


def train(
    out: StrPath,
    *,
    minutes: float | None = None,
    generations: int | None = None,
    players: int | None = None,
    every_variant: bool = False,
    start: StrPath | None = None,
    units: int | None = None,
    games: int | None = None,
    nodes: int | None = None,
    learning_rate: float | None = None,
    calibrate: bool | None = None,
    seed: int | None = None,
    resume: bool = False,
    jobs: int | None = None,
    cluster: str | None = None,
    progress: Callable[[float, Generation | None], None] | None = None,
    **options: Unpack[OptionArguments],
) -> list[Generation]:
    """Train weights for `ExpertBot` by self-play, and give all generations of the run.

    docs/appendix/runs.md#training describes the folder.

    Args:
        out: The run's folder.
        minutes: This call stops after the generation that reaches this or `generations`. Default:
            15.
        generations: How many more to play.
        players: Default: 2.
        every_variant: Mix all player counts, expansions, Barons, the auction and random market
            tiles, over half of it for two players.
        start: A file of weights to start from; `"expert"` names the package's.
        units: Of the first layer: a multiple of 64, up to 512. With `start`, any beyond that
            network's are added to it. Default: 192, or those of `start`.
        games: In a generation. Default: 1,000.
        nodes: For most turns of self-play; one in eight has eight times as many. Default: 40.
        learning_rate: Of AdamW. Default: 0.001.
        calibrate: Play solo games as the default expert does, so that the network learns its true
            lead over a Baron. Those games take ten times as long, so keep it for a run's end.
        seed: Fixes the games, for any `jobs`. What is learnt from them may differ between machines.
        resume: Go on with the run in `out`, or start one if there is none.
        jobs: Threads. Default: 1.
        cluster: The address of a Dask scheduler, in place of `jobs`.
        progress: Is told the share that is done, and each finished generation.
        **options: Those of `Game`, such as `components` and `content`.
    """
    require("train", "training", "jax", "optax", "safetensors", "matplotlib")
    from nucleum.learning.training.digests import checked_for_resuming
    from nucleum.learning.training.weights import unpack

    share_done = _limit(minutes, generations)
    folder, report, done = Path(out), progress or (lambda share, generation: None), 0
    seed = None if seed is None else make_seed(seed)
    units = None if units is None else checked_units(units)
    weights = None if start is None else load_weights(SHIPPED if start == "expert" else start)
    own_units = len(unpack(weights)["first.bias"]) if weights else None
    if units and own_units and units < own_units:
        raise InvalidOptions(f"units must be at least the {own_units} of the weights to start from")
    first = weights.data if weights else None
    start_digest = hashlib.sha256(first).hexdigest() if first else None

    def new_run() -> Checkpoint:
        return Checkpoint(
            seed=make_seed(seed),
            units=units or own_units or UNITS,
            pace=Hyperparameters().changed(games, nodes, learning_rate, calibrate),
            variants=variants_for(players, every_variant, options),
            start=start_digest or "",
            challenger=first,
            champion=first,
            reference=first,
        )

    # Bad arguments are refused before the folder is made. Those of a stored run may be partial.
    fresh = None if (folder / CHECKPOINT).exists() else new_run()
    with _workers(jobs, cluster) as pool, checkpoint.locked(folder):
        if run := checkpoint.read(folder):
            if not resume:
                raise InvalidOptions(
                    f"{folder} already holds a run: resume it, or use another folder"
                )
            given = {"players": players, **options}
            if found := [*conflicts(run, seed, units, start_digest, every_variant, given)]:
                raise InvalidOptions(
                    f"the run in {folder} has {' and '.join(found)}: leave that out to resume it"
                )
            run.pace = run.pace.changed(games, nodes, learning_rate, calibrate)
        else:
            run = fresh or new_run()
        run.digests = checked_for_resuming(run.variants, run.digests)
        checkpoint.write(folder, run)
        # JAX is slow to import, so bad arguments are refused before.
        from nucleum.learning.training.trainer import Trainer

        trainer = Trainer(folder, run, pool, lambda: report(share_done(done), None))
        while not done or share_done(done) < 1:
            generation, done = trainer.generation(), done + 1
            report(share_done(done), generation)
    return run.generations


@contextmanager
def _workers(jobs: int | None, cluster: str | None) -> Iterator[Pool]:
    if cluster is None:
        with thread_pool(1 if jobs is None else whole_number("jobs", jobs, 1, MAX_THREADS)) as pool:
            yield pool
    elif jobs is not None:
        raise InvalidOptions("a cluster brings its own workers: leave out jobs")
    else:
        with connect(cluster) as client:
            yield pool_of(client)


def _limit(minutes: float | None, generations: int | None) -> Callable[[int], float]:
    """A function from the number of finished generations to the share of the work done."""
    if minutes is None:
        minutes = 15 if generations is None else MAX_MINUTES
    seconds = 60 * duration("minutes", minutes, MAX_MINUTES)
    most = whole_number("generations", 10**6 if generations is None else generations, 1, 10**6)
    began = time.monotonic()
    return lambda done: min(max((time.monotonic() - began) / seconds, done / most), 1)
