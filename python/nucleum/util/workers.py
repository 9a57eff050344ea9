"""Spreads work over threads or processes, which stop at once when their caller does."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import Connection
from multiprocessing.pool import ThreadPool
from queue import SimpleQueue
from typing import Any, TypeVar

from nucleum.errors import NucleumError

GUARD_ADVICE = 'a script must start the run under `if __name__ == "__main__":`'

T = TypeVar("T")
R = TypeVar("R")
_Submit = Callable[[Callable[[Any], Any], Any], Future[Any]]

# How far each worker may run ahead of a slow task whose result is due first.
_AHEAD = 64
# ProcessPoolExecutor refuses more.
_MAX_ON_WINDOWS = 61

# A worker process holds this except while it works. One that exits in the middle of sending a
# result would leave the executor waiting for the rest.
_between_tasks = threading.Lock()


class Pool:
    """Workers that are given only a few items at a time, so that memory stays flat.

    `submit` starts one task, and `size` counts the workers. By default the caller does the work.
    """

    def __init__(self, submit: _Submit | None = None, size: Callable[[], int] = lambda: 1) -> None:
        self._submit, self._size = submit, size

    def map(
        self, work: Callable[[T], R], items: Iterable[T], ordered: bool = True, ahead: int = _AHEAD
    ) -> Iterator[R]:
        """The work's result for each item: in their order, or else as they finish."""
        if self._submit is None:
            yield from map(work, items)
            return
        started: deque[Future[R]] = deque()
        finished: SimpleQueue[Future[R]] = SimpleQueue()

        def collect() -> R:
            future = started[0] if ordered else finished.get()
            started.remove(future)
            return future.result()

        for item in items:
            started.append(self._submit(work, item))
            if not ordered:
                started[-1].add_done_callback(finished.put)
            while len(started) >= (ahead if ordered else 2) * self._size():
                yield collect()
        while started:
            yield collect()


@contextmanager
def thread_pool(size: int) -> Iterator[Pool]:
    """A pool of daemon threads, so that Ctrl-C need not wait for a long task. 1 is the caller."""

    def submit(work: Callable[[T], R], item: T) -> Future[R]:
        future: Future[R] = Future()
        threads.apply_async(work, (item,), {}, future.set_result, future.set_exception)
        return future

    if size == 1:
        yield Pool()
        return
    with ThreadPool(size) as threads:
        yield Pool(submit, lambda: size)


@contextmanager
def process_pool(size: int, if_killed: str = "run it again") -> Iterator[Pool]:
    """A pool of processes that never outlive the caller, even after kill -9. 1 is the caller."""

    def submit(work: Callable[[T], R], item: T) -> Future[R]:
        with ExitStack() as restore:
            if os.name == "posix":
                # Workers start here and inherit the mask, so Ctrl-C cannot break into their start.
                before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
                restore.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
            return executor.submit(_run_task, work, item)

    if size == 1:
        yield Pool()
        return
    size = min(size, _MAX_ON_WINDOWS) if sys.platform == "win32" else size
    # A fork would copy the locks of the caller's threads and files.
    context = multiprocessing.get_context("spawn")
    theirs, ours = context.Pipe(duplex=False)
    executor = ProcessPoolExecutor(size, context, _start_worker, (theirs,))
    try:
        yield Pool(submit, lambda: size)
    except BrokenExecutor:
        raise NucleumError(
            f"a worker process died; if it was killed, {if_killed}; otherwise {GUARD_ADVICE}"
        ) from None
    finally:
        ours.close()
        executor.shutdown(cancel_futures=True)
        theirs.close()


def _start_worker(lifeline: Connection) -> None:
    def exit_when_cut() -> None:
        with suppress(BrokenPipeError):  # How Windows tells of the closed end.
            lifeline.poll(None)
        _between_tasks.acquire(timeout=2)
        os._exit(1)

    signal.signal(signal.SIGINT, lambda *_: None)
    _between_tasks.acquire()
    threading.Thread(target=exit_when_cut, daemon=True).start()


def _run_task(work: Callable[[T], R], item: T) -> R:
    _between_tasks.release()
    try:
        return work(item)
    finally:
        _between_tasks.acquire()
