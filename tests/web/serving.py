"""A server on a free port, in a thread of the test's process."""

import threading
from contextlib import contextmanager

import httpx

from nucleum.web.server import Server

DESKTOP = {"width": 1440, "height": 900}
PHONE = {"width": 390, "height": 844}


@contextmanager
def owner_of(link):
    """A client that has followed the server's link."""
    with httpx.Client(base_url=link.partition("/?")[0], trust_env=False, timeout=120) as client:
        assert client.get(link).status_code == 303
        yield client


@contextmanager
def serving(folder, bots=()):
    server = Server(folder, 0, bots)
    thread = threading.Thread(target=server.run)
    thread.start()
    try:
        yield server
    finally:
        server.stop()
        thread.join()
