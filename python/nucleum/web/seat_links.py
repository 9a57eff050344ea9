"""The links that play one seat. Only digests of their secrets are stored, so none can be read."""

import hashlib
import secrets
from collections.abc import Callable
from pathlib import Path

import msgspec
from filelock import FileLock

from nucleum.errors import InvalidData
from nucleum.util.files import MIB, convert, read_json, write_atomically
from nucleum.web.folder import ordinary, signature

FILE = ".seat-links"


class SeatLink(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    """The name of its record."""
    identity: str
    """That of the game, so that the link opens no later game of this name."""
    seat: int


_Links = dict[str, SeatLink]


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class SeatLinks:
    """The links of one folder. It follows the file, which other servers may write too."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE
        self._cached: tuple[object, _Links] = None, {}

    def find(self, key: str) -> SeatLink | None:
        """The link whose secret has this digest."""
        return self._read().get(key)

    def seats(self, game: str, identity: str) -> list[int]:
        """The seats of a game that have a link."""
        links = self._read().values()
        return sorted(each.seat for each in links if (each.game, each.identity) == (game, identity))

    def issue(self, link: SeatLink) -> str:
        """A new secret for a seat. Its earlier one stops working."""
        secret = new_secret()
        self._change(
            lambda old: (
                {key: each for key, each in old.items() if each != link} | {digest(secret): link}
            )
        )
        return secret

    def revoke(self, game: str, seat: int | None = None) -> None:
        """Ends the link of one seat, or of all."""

        def stays(link: SeatLink) -> bool:
            return link.game != game or seat not in (None, link.seat)

        self._change(lambda old: {key: each for key, each in old.items() if stays(each)})

    def follow(self, game: str, renamed: str) -> None:
        """Keeps a game's links working under its new name."""

        def moved(link: SeatLink) -> SeatLink:
            return msgspec.structs.replace(link, game=renamed) if link.game == game else link

        self._change(
            lambda old: {k: moved(each) for k, each in old.items() if each.game != renamed}
        )

    def _read(self) -> _Links:
        now, (seen, links) = signature(self._path), self._cached
        if now != seen:
            links = self._load()
            self._cached = now, links
        return links

    def _load(self) -> _Links:
        if not ordinary(self._path).exists():
            return {}
        try:
            return convert(read_json(self._path, 16 * MIB), _Links)
        except InvalidData as error:
            cause = f"{error.cause}; delete it, which ends every seat's link"
            raise InvalidData(cause, file=FILE) from None

    def _change(self, edit: Callable[[_Links], _Links]) -> None:
        if edit(now := self._load()) != now:
            with FileLock(self._path.with_name(f"{FILE}.lock")):
                write_atomically(self._path, msgspec.json.encode(edit(self._load())) + b"\n")
                self._cached = object(), {}
