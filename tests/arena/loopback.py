"""Runs a Dask scheduler, a Dask worker or `nucleum`, unable to use any address but 127.0.0.1.

Usage: loopback.py scheduler | worker ADDRESS | nucleum ARGUMENTS...
"""

import asyncio
import os
import sys

HOST = "127.0.0.1"
# Dask's HTTP servers cannot be switched off, and listen on every interface unless told otherwise.
QUIET = {"host": HOST, "port": 0, "dashboard": False, "dashboard_address": f"{HOST}:0"}


def forbid_other_hosts(event, arguments):
    uses_address = event in ("socket.bind", "socket.connect", "socket.sendto")
    if uses_address and isinstance(arguments[1], tuple) and arguments[1][0] != HOST:
        print(f"refused {event} to {arguments[1]}", file=sys.stderr, flush=True)
        os._exit(99)


async def serve(role, *address):
    import dask
    from distributed import Scheduler, Worker

    dask.config.set({f"distributed.{role}.http.routes": [], "temporary-directory": "."})
    node = Scheduler(**QUIET) if role == "scheduler" else Worker(*address, nthreads=1, **QUIET)
    async with node:
        print(node.address, flush=True)
        # Until the test ends, however it does.
        await asyncio.to_thread(sys.stdin.read)
        os._exit(0)


if __name__ == "__main__":
    sys.addaudithook(forbid_other_hosts)
    if sys.argv[1] == "nucleum":
        from nucleum.cli import main

        sys.exit(main(sys.argv[2:]))
    asyncio.run(serve(*sys.argv[1:]))
