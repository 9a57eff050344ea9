"""Where a run's games are played: in this process, in local ones, or on a Dask cluster."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from nucleum.editions.options import whole_number
from nucleum.engine.game import MAX_THREADS
from nucleum.errors import InvalidOptions
from nucleum.runs.cluster import cluster_pool
from nucleum.runs.job import Job
from nucleum.runs.plan import Plan
from nucleum.runs.processes import program_cache
from nucleum.runs.referee import check_bots
from nucleum.util.workers import GUARD_ADVICE, Pool, process_pool


class Workers:
    """A checked choice of where to play. The host of a Python bot is refused."""

    def __init__(self, jobs: int | None, cluster: str | None) -> None:
        # A script that holds its bot is run again to load that bot, and would multiply for ever.
        main = getattr(getattr(sys.modules["__main__"], "__spec__", None), "name", "")
        if main.startswith("nucleum.") and main.endswith(".host"):
            raise InvalidOptions(GUARD_ADVICE)
        if jobs is not None and cluster is not None:
            raise InvalidOptions("a cluster has its own workers: leave out jobs or cluster")
        self._jobs = 1 if jobs is None else whole_number("jobs", jobs, 1, MAX_THREADS)
        self._cluster = cluster

    @contextmanager
    def start(self, plan: Plan) -> Iterator[tuple[Pool, Job]]:
        """A pool in which every bot has been seen to start, and the job with the run's digests."""
        job = Job.of(plan, self._cluster is not None)
        with ExitStack() as stack:
            stack.callback(program_cache.clear, job.token)
            if self._cluster is None:
                pool = stack.enter_context(process_pool(self._jobs, if_killed="resume the run"))
            else:
                pool = stack.enter_context(cluster_pool(job, self._cluster))
            (found,) = pool.map(check_bots, [job])
            yield pool, job if plan.digests else job.with_digests(found)
