"""A pool on a Dask cluster that is already running. Dask repeats the tasks of a lost worker."""

import contextlib
import logging
import re
import time
from collections.abc import Callable, Iterator
from typing import Any

from nucleum.arena import idle
from nucleum.arena.extras import require
from nucleum.arena.job import Job
from nucleum.errors import InvalidOptions, NucleumError
from nucleum.util.spelling import shorten

CONNECT_SECONDS = 10

_ADDRESS = re.compile(r"((tcp|tls)://)?([\w.-]+|\[[0-9a-fA-F:.]+\]):(?P<port>[0-9]{1,5})/?")


class _ClusterPool:
    def __init__(self, job: Job, client: Any, finished: Any) -> None:
        self._job, self._client, self._finished = job, client, finished
        self._threads, self._counted = self._count_threads(), time.monotonic()
        if not self._threads:
            logging.getLogger("nucleum").warning("the cluster has no workers yet; waiting for one")

    def capacity(self) -> int:
        # Workers come and go.
        if time.monotonic() > self._counted + 1:
            self._threads, self._counted = self._count_threads(), time.monotonic()
        return 2 * self._threads + 2

    def submit(self, work: Callable[[Job, Any], Any], item: object) -> None:
        with _explained():
            self._finished.add(self._client.submit(work, self._job, item, pure=False))

    def collect(self) -> Any:
        with _explained():
            return next(self._finished).result()

    def _count_threads(self) -> int:
        with _explained():
            return int(sum(self._client.nthreads().values()))


@contextlib.contextmanager
def cluster_pool(job: Job, address: str) -> Iterator[_ClusterPool]:
    # Given anything else, Dask's client may start a cluster of its own.
    found = isinstance(address, str) and _ADDRESS.fullmatch(address)
    if not found or not 0 < int(found["port"]) < 2**16:
        raise InvalidOptions(
            f"cluster must be an address, as tcp://host:8786, not {shorten(repr(address))}"
        )
    require("distributed", "cluster", "a cluster")
    import distributed

    dask: Any = distributed
    try:
        client = dask.Client(address.rstrip("/"), timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, TypeError, RuntimeError) as error:
        raise InvalidOptions(f"no Dask scheduler answers at {address}: {error}") from None
    try:
        yield _ClusterPool(job, client, dask.as_completed(loop=client.loop))
        # The games are safe by now, and a worker that misses this tidies up by itself.
        with contextlib.suppress(OSError):
            client.run(idle.clear, job.token, on_error="ignore")
    finally:
        _close(client)


def _close(client: Any) -> None:
    # A client that has lost its scheduler logs a traceback when it is told to stop trying.
    log = logging.getLogger("distributed.client")
    was_disabled, log.disabled = log.disabled, True
    try:
        client.close()
    finally:
        log.disabled = was_disabled


@contextlib.contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except NucleumError:
        raise
    except Exception as error:
        cause = shorten(" ".join(f"{type(error).__name__}: {error}".split()), 400)
        raise NucleumError(f"the cluster failed: {cause}") from error
