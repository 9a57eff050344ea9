"""A server on a free port, in a thread of the test's process."""

import threading
from contextlib import contextmanager

from nucleum.web.server import Server

DESKTOP = {"width": 1440, "height": 900}
PHONE = {"width": 390, "height": 844}


@contextmanager
def serving(folder, bots=()):
    server = Server(folder, 0, bots)
    thread = threading.Thread(target=server.run)
    thread.start()
    try:
        yield server.address
    finally:
        server.stop()
        thread.join()
