"""Runs the app on the loopback address."""

import errno
import secrets
import socket
import threading
from collections.abc import Sequence
from pathlib import Path

import uvicorn

from nucleum.errors import InvalidOptions
from nucleum.web.app import make_app
from nucleum.web.guards import HOSTS

USUAL_PORT = 8642


class Server:
    """Listens from the moment it is made. Without a port, it takes the usual one or a free one."""

    def __init__(self, folder: Path, port: int | None = None, bots: Sequence[str] = ()) -> None:
        token, self.link_followed = secrets.token_urlsafe(32), threading.Event()
        config = uvicorn.Config(
            make_app(folder, bots, token, self.link_followed.set),
            log_config=None,
            access_log=False,
            lifespan="off",
            ws="none",
            proxy_headers=False,
            timeout_graceful_shutdown=1,
        )
        self._server = uvicorn.Server(config)
        self._socket = _listen(port)
        self.address = f"http://{HOSTS[0]}:{self._socket.getsockname()[1]}"
        self.link = f"{self.address}/?token={token}"
        """Lets a browser in, for as long as this server runs."""

    def run(self) -> None:
        """Answers until `stop` or Ctrl-C."""
        with self._socket:
            self._server.run([self._socket])

    def stop(self) -> None:
        """Ends `run`, from any thread."""
        self._server.should_exit = True


def _listen(port: int | None) -> socket.socket:
    try:
        listener = socket.create_server((HOSTS[0], USUAL_PORT if port is None else port))
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        if port is None:
            return _listen(0)
        raise InvalidOptions(f"port {port} is in use: give another, or leave --port out") from None
    # Connections inherit this. Without it, each answer waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
