"""One game of the folder. A move is on the disk before any page hears of it."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import msgspec
from starlette.exceptions import HTTPException

from nucleum.bots.deciding import derived_seed
from nucleum.engine.game import Game
from nucleum.engine.game_file import FileChanged, GameFile
from nucleum.errors import InvalidData, InvalidOptions
from nucleum.hosting.metadata import Metadata, read_metadata, write_metadata
from nucleum.hosting.seating import HUMAN, Seating, recall
from nucleum.web.folder import ordinary, sidecars

_MOVED_ON = "This game has moved on in another tab, device or program. Here it is as it stands now."


class Saved(NamedTuple):
    """A game as its files hold it. It is never changed: a move makes a copy."""

    game: Game
    edition: str
    """Differs when the components do."""
    version: str
    """Differs when anything in the record does, and outlives the server."""
    metadata: Metadata

    @classmethod
    def of(cls, game: Game, metadata: Metadata) -> "Saved":
        edition = str(derived_seed(msgspec.json.encode(game.options.to_dict())))
        version = str(derived_seed(edition, game.seed, game.history, game.key()))
        return cls(game, edition, version, metadata)


def existing(path: Path) -> Path:
    if not path.exists():
        raise HTTPException(404, f"There is no game called {path.name} in this folder.")
    return path


def seats_of(path: Path, game: Game, own_bots: Sequence[str]) -> list[str]:
    ordinary(sidecars(path)[0])
    return recall(path, game.num_players, own_bots, "nucleum serve --bots")


def seats_or_people(path: Path, game: Game, own_bots: Sequence[str]) -> list[str]:
    """A game whose bot may not be run here can still be listed and reviewed."""
    try:
        return seats_of(path, game, own_bots)
    except (InvalidData, InvalidOptions):
        return [HUMAN] * game.num_players


def metadata_of(path: Path, game: Game) -> Metadata:
    ordinary(sidecars(path)[1])
    return read_metadata(path, game)


class OpenGame:
    """One record, which all tabs and devices share."""

    def __init__(self, path: Path, own_bots: Sequence[str], changing: threading.RLock) -> None:
        self.path, self._file, self._own_bots = path, GameFile(path), own_bots
        self._saved: Saved | None = None
        self._seating: Seating | None = None
        self._changing, self._lock = changing, threading.RLock()
        self.thinking = threading.Lock()
        """Held while a bot chooses. Reading, moving and undoing go on meanwhile."""

    def read(self, version: str | None = None) -> Saved:
        """The game as it stands. A page that saw another `version` is refused."""
        with self._lock:
            if self._saved is None or self._file.changed():
                game = self._file.load()
                self._saved, self._seating = Saved.of(game, Metadata.of(game)), None
            if version not in (None, self._saved.version):
                raise HTTPException(409, _MOVED_ON)
            return self._saved._replace(metadata=metadata_of(self.path, self._saved.game))

    def write(self, game: Game, seen: Saved) -> Saved:
        """Replaces the game, unless it has moved on or someone has resigned since it was seen."""
        with self._held():
            metadata = self.read(seen.version).metadata
            if metadata.resigned != seen.metadata.resigned:
                raise HTTPException(409, _MOVED_ON)
            try:
                self._file.save(game)
            except FileChanged:
                raise HTTPException(409, _MOVED_ON) from None
            self._saved = Saved.of(game, metadata)
            return self._saved

    def annotate(self, change: Callable[[Saved], Metadata]) -> None:
        with self._held():
            write_metadata(self.path, change(self.read()))

    def seats(self, saved: Saved) -> list[str]:
        return seats_of(self.path, saved.game, self._own_bots)

    def seats_or_people(self) -> list[str]:
        return seats_or_people(self.path, self.read().game, self._own_bots)

    def seating(self, saved: Saved) -> Seating:
        """Who decides, with a bot in the place of each person who has resigned."""
        playing = saved.metadata.playing(self.seats(saved))
        with self._lock:
            if self._seating is None or self._seating.seats != playing:
                self._seating = Seating(saved.game, playing)
            return self._seating

    def is_finished(self, saved: Saved) -> bool:
        return saved.metadata.winners(saved.game, self.seats(saved)) is not None

    @contextmanager
    def _held(self) -> Iterator[None]:
        # Saving would bring back a game that has just been renamed or deleted.
        with self._changing, self._lock:
            existing(self.path)
            yield
