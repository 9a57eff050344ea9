"""Work on a Dask cluster that is already running. Dask repeats the tasks of a lost worker."""

import contextlib
import logging
import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from importlib import metadata
from time import time
from typing import Any

from nucleum.errors import InvalidOptions, NucleumError
from nucleum.runs.job import Job
from nucleum.runs.processes import program_cache
from nucleum.util.extras import require
from nucleum.util.spelling import shorten
from nucleum.util.version import __version__
from nucleum.util.workers import Pool, R, T

CONNECT_SECONDS = 10

_ADDRESS = re.compile(r"((tcp|tls)://)?([\w.-]+|\[[0-9a-fA-F:.]+\]):(?P<port>[0-9]{1,5})/?")


class _ClusterPool(Pool):
    def map(
        self, work: Callable[[T], R], items: Iterable[T], *args: Any, **how: Any
    ) -> Iterator[R]:
        try:
            yield from super().map(partial(_on_worker, work), items, *args, **how)
        except NucleumError:
            raise
        except Exception as error:
            cause = shorten(" ".join(f"{type(error).__name__}: {error}".split()), 400)
            raise NucleumError(f"the cluster failed: {cause}") from error


def _on_worker(work: Callable[[T], R], item: T) -> R:
    """Does the work, and adds the worker's address to an error, so that it can be mended."""
    from distributed import get_worker

    try:
        return work(item)
    except InvalidOptions as error:
        raise InvalidOptions(f"{error} (on the worker {get_worker().address})") from None


@contextlib.contextmanager
def connect(address: str) -> Iterator[Any]:
    """A client of the Dask scheduler at this address, which is closed after the `with` block.

    Raises `InvalidOptions` if nothing answers, or if a worker that is there now lacks this release.
    """
    # Given anything else, Dask's client may start a cluster of its own.
    found = isinstance(address, str) and _ADDRESS.fullmatch(address)
    if not found or not 0 < int(found["port"]) < 2**16:
        raise InvalidOptions(
            f"cluster must be an address, as tcp://host:8786, not {shorten(repr(address))}"
        )
    require("cluster", "a cluster", "distributed")
    import distributed

    dask: Any = distributed
    try:
        client = dask.Client(address.rstrip("/"), timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, TypeError, RuntimeError) as error:
        raise InvalidOptions(f"no Dask scheduler answers at {address}: {error}") from None
    try:
        _check_releases(client)
        yield client
    finally:
        _close(client)


def pool_of(client: Any) -> Pool:
    """The client's workers as a pool, whose failures are all a `NucleumError`."""
    # Workers come and go, so they are counted again each second.
    threads = lru_cache(1)(lambda second: sum(client.nthreads().values()))
    return _ClusterPool(partial(client.submit, pure=False), lambda: threads(int(time())) + 1)


@contextlib.contextmanager
def cluster_pool(job: Job, address: str) -> Iterator[Pool]:
    """The workers of the scheduler at this address, for the games of one run."""
    with connect(address) as client:
        yield pool_of(client)
        # The games are safe by now, and a worker that misses this tidies up by itself.
        with contextlib.suppress(OSError):
            client.run(program_cache.clear, job.token, on_error="ignore")


def _check_releases(client: Any) -> None:
    # A worker without nucleum can run only a function of the standard library.
    releases = client.run(metadata.version, "nucleum", on_error="return")
    if not releases:
        logging.getLogger("nucleum").warning("the cluster has no workers yet; waiting for one")
    for worker, found in releases.items():
        if isinstance(found, ImportError):
            raise InvalidOptions(f"the worker {worker} lacks nucleum")
        if isinstance(found, str) and found != __version__:
            raise InvalidOptions(f"the worker {worker} has nucleum {found}, not {__version__}")


def _close(client: Any) -> None:
    # A client that has lost its scheduler logs a traceback when it is told to stop trying.
    log = logging.getLogger("distributed.client")
    was_disabled, log.disabled = log.disabled, True
    try:
        client.close()
    finally:
        log.disabled = was_disabled
