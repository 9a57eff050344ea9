"""Where the app listens, and the addresses at which browsers reach it."""

import re
import socket
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

import psutil

from nucleum.errors import InvalidOptions

LOOPBACK = "127.0.0.1"
_USUAL_PORTS = {"http": 80, "https": 443}


class Site(NamedTuple):
    address: str
    """The origin that links start with."""
    origins: dict[str, tuple[str, str]]
    """For each `Host` that is answered, the origins of the app's own pages."""

    @classmethod
    def of(cls, host: str, port: int, url: str | None = None) -> "Site":
        """`host` and `url` must be checked ones."""
        names = [host, "localhost"] if host == LOOPBACK else [host]
        direct = [_origin("http", name, port) for name in names]
        # Some proxies put our own address into `Host`, and all pass `Origin` on as it is.
        origins = {urlsplit(each).netloc: (each, url or each) for each in direct}
        if url:
            origins[urlsplit(url).netloc] = (url, url)
        return cls(url or direct[0], origins)

    @property
    def is_local(self) -> bool:
        """Whether its links work on this machine alone."""
        name = urlsplit(self.address).hostname or ""
        return bool(re.fullmatch(r"localhost|127(\.\d+){3}|::1", name))


def checked_host(host: str, url: str | None) -> str:
    """An address to listen on, as browsers spell it."""
    try:
        address = ip_address(LOOPBACK if host == "localhost" else host.strip("[]"))
    except ValueError:
        cause = f"--host takes an IP address, not {host!r}; a name goes into --url"
        raise InvalidOptions(f"{cause}. {own_addresses()}") from None
    if "%" in host:
        raise InvalidOptions("browsers cannot open an address with a % zone; give another --host")
    if address.is_unspecified and url is None:
        raise InvalidOptions(f"no link can lead to {host}: give one address. {own_addresses()}")
    return str(address)


def checked_url(url: str) -> str:
    """The origin of an address, as browsers spell it."""
    try:
        parts = urlsplit(url)
        name, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError as error:
        raise InvalidOptions(f"--url is not an address: {error}") from None
    more = parts.path.strip("/") or parts.query or parts.fragment or "@" in parts.netloc
    if parts.scheme not in _USUAL_PORTS or not re.fullmatch(r"[\w.:-]+", name) or more:
        raise InvalidOptions("--url takes an address with no path, as https://games.example.org")
    return _origin(parts.scheme, name, port or _USUAL_PORTS[parts.scheme])


def own_addresses() -> str:
    """A sentence with the addresses of the network interfaces. It connects to nothing."""
    found = [
        each.address
        for interface in psutil.net_if_addrs().values()
        for each in interface
        if each.family == socket.AF_INET and not ip_address(each.address).is_loopback
    ]
    return f"This machine has {', '.join(found) or 'no IPv4 address on a network'}"


def _origin(scheme: str, name: str, port: int) -> str:
    name = f"[{name}]" if ":" in name else name
    return f"{scheme}://{name}" + f":{port}" * (port != _USUAL_PORTS[scheme])
