"""A pool of local processes that stop at once when the run does, however it ends."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from multiprocessing.connection import Connection
from queue import SimpleQueue
from typing import Any

from nucleum.arena.job import GUARD_ADVICE, Job
from nucleum.errors import NucleumError

# A worker holds this except while it plays. One that exits in the middle of sending a result
# would leave the executor waiting for the rest.
_not_playing = threading.Lock()


class _ProcessPool:
    def __init__(self, job: Job, executor: ProcessPoolExecutor, size: int) -> None:
        self._job, self._executor, self._size = job, executor, size
        self._finished: SimpleQueue[Future[Any]] = SimpleQueue()

    def capacity(self) -> int:
        return 2 * self._size

    def submit(self, work: Callable[[Job, Any], Any], item: object) -> None:
        # Workers are started here and inherit the mask, so Ctrl-C reaches only this process.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            future = self._executor.submit(_work, work, self._job, item)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)
        future.add_done_callback(self._finished.put)

    def collect(self) -> Any:
        return self._finished.get().result()


@contextmanager
def process_pool(job: Job, size: int) -> Iterator[_ProcessPool]:
    # A fork would copy the caller's threads' locks, and the folder's lock too.
    context = multiprocessing.get_context("spawn")
    theirs, ours = context.Pipe(duplex=False)
    executor = ProcessPoolExecutor(size, context, _watch, (theirs,))
    try:
        yield _ProcessPool(job, executor, size)
        executor.shutdown()
    except BrokenProcessPool:
        raise NucleumError(
            f"a worker process died; if it was killed, resume the run; otherwise {GUARD_ADVICE}"
        ) from None
    finally:
        ours.close()
        executor.shutdown(cancel_futures=True)
        theirs.close()


def _watch(lifeline: Connection) -> None:
    def exit_when_cut() -> None:
        lifeline.poll(None)
        _not_playing.acquire(timeout=2)
        os._exit(1)

    _not_playing.acquire()
    threading.Thread(target=exit_when_cut, daemon=True).start()


def _work(work: Callable[[Job, Any], Any], job: Job, item: object) -> Any:
    _not_playing.release()
    try:
        return work(job, item)
    finally:
        _not_playing.acquire()
