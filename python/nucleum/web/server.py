"""Runs the app on one address of this machine."""

import errno
import socket
import threading
from collections.abc import Sequence
from pathlib import Path

import uvicorn

from nucleum.errors import InvalidOptions
from nucleum.web.app import make_app
from nucleum.web.game_store import GameStore
from nucleum.web.seat_links import new_secret
from nucleum.web.site import LOOPBACK, Site, checked_host, checked_url, own_addresses

USUAL_PORT = 8642


class Server:
    """Listens from the moment it is made. Without a port, it takes the usual one or a free one.

    `bots` are the specs of the user's own bots. `url` is what browsers open, if not `host` itself.
    """

    def __init__(
        self,
        folder: Path,
        port: int | None = None,
        bots: Sequence[str] = (),
        host: str = LOOPBACK,
        url: str | None = None,
    ) -> None:
        url = None if url is None else checked_url(url)
        host, store = checked_host(host, url), GameStore(folder, bots)
        token, self.link_followed = new_secret(), threading.Event()
        # A proxy is set to one port, so no other will do.
        self._socket = _listen(host, USUAL_PORT if url and port is None else port)
        self.port: int = self._socket.getsockname()[1]
        site = Site.of(host, self.port, url)
        config = uvicorn.Config(
            make_app(store, site, token, self.link_followed.set),
            log_config=None,
            access_log=False,
            lifespan="off",
            ws="none",
            proxy_headers=False,
            timeout_graceful_shutdown=1,
        )
        self._server = uvicorn.Server(config)
        self.address = site.address
        self.link = f"{self.address}/?token={token}"
        """Lets a browser in as the owner, for as long as this server runs."""

    def run(self) -> None:
        """Answers until `stop` or Ctrl-C."""
        with self._socket:
            self._server.run([self._socket])

    def stop(self) -> None:
        """Ends `run`, from any thread."""
        self._server.should_exit = True


def _listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, USUAL_PORT if port is None else port), family=family)
    except OSError as error:
        if error.errno in (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT):
            raise InvalidOptions(f"{host} is not an address here. {own_addresses()}") from None
        if error.errno != errno.EADDRINUSE:
            raise
        if port is None:
            return _listen(host, 0)
        raise InvalidOptions(f"port {port} is in use: give another with --port") from None
    # Connections inherit this. Without it, each answer waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
