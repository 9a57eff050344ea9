"""Where games run: in this process, in local ones, or on a Dask cluster."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any, Protocol, TypeVar

from nucleum.arena import idle
from nucleum.arena.job import Job
from nucleum.arena.referee import check_bots
from nucleum.editions.options import whole_number
from nucleum.engine.game import MOST_THREADS
from nucleum.errors import InvalidOptions

T = TypeVar("T")
R = TypeVar("R")


class Pool(Protocol):
    def capacity(self) -> int:
        """How many tasks to have under way, so that no worker waits and memory stays flat."""

    def submit(self, work: Callable[[Job, Any], Any], item: object) -> None: ...

    def collect(self) -> Any:
        """The result of the next task to finish."""


class Workers:
    """A checked choice of where to play."""

    def __init__(self, jobs: int | None, cluster: str | None) -> None:
        if jobs is not None and cluster is not None:
            raise InvalidOptions("a cluster has its own workers: leave out jobs or cluster")
        self._jobs = 1 if jobs is None else whole_number("jobs", jobs, 1, MOST_THREADS)
        self._cluster = cluster

    @contextmanager
    def start(self, job: Job) -> Iterator[Pool]:
        """A pool in which every bot has been seen to start."""
        with self._open(job) as pool:
            pool.submit(check_bots, None)
            pool.collect()
            yield pool

    def _open(self, job: Job) -> AbstractContextManager[Pool]:
        if self._cluster is not None:
            from nucleum.arena.cluster import cluster_pool

            return cluster_pool(job, self._cluster)
        if self._jobs > 1:
            from nucleum.arena.processes import process_pool

            return process_pool(job, self._jobs)
        return _own_process(job)


def results(pool: Pool, work: Callable[[Job, T], R], items: Iterable[T]) -> Iterator[R]:
    """The work's result for each item, as they finish. Items are read only when needed."""
    running = 0
    for item in items:
        pool.submit(work, item)
        running += 1
        while running >= pool.capacity():
            yield pool.collect()
            running -= 1
    for _ in range(running):
        yield pool.collect()


class _OwnProcess:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._results: list[Any] = []

    def capacity(self) -> int:
        return 1

    def submit(self, work: Callable[[Job, Any], Any], item: object) -> None:
        self._results.append(work(self._job, item))

    def collect(self) -> Any:
        return self._results.pop()


@contextmanager
def _own_process(job: Job) -> Iterator[Pool]:
    try:
        yield _OwnProcess(job)
    finally:
        idle.clear(job.token)
