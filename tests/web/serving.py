"""A server on a free port, in a thread of the test's process."""

import threading
from contextlib import contextmanager

import httpx

from nucleum.web.server import Server

DESKTOP = {"width": 1440, "height": 900}
PHONE = {"width": 390, "height": 844}


def secret_of(link):
    return link.partition("token=")[2]


@contextmanager
def owner_of(link):
    """A client that has followed a link, and sends its secret as the pages do."""
    address, headers = httpx.URL(link).join("/"), {"authorization": f"Bearer {secret_of(link)}"}
    # Loading the system's certificates takes longer than most tests, and nothing here uses TLS.
    settings = {"trust_env": False, "verify": False, "timeout": 120}
    with httpx.Client(base_url=address, headers=headers, **settings) as client:
        assert client.get(link).status_code == 200
        yield client


@contextmanager
def serving(folder, bots=(), port=0, **where):
    server = Server(folder, port, bots, **where)
    thread = threading.Thread(target=server.run)
    thread.start()
    try:
        yield server
    finally:
        server.stop()
        thread.join()
