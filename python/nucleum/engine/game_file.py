"""The file of a game that is being played, which other sittings may have open too."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from nucleum.engine.game import Game
from nucleum.errors import NucleumError
from nucleum.formats.records import MAX_BYTES, record_bytes
from nucleum.util.files import StrPath, write_atomically


class FileChanged(NucleumError):
    """Something else has written to a sitting's file, so saving would overwrite its moves."""


class GameFile:
    """One sitting's hold on a record: it overwrites only what it has itself read or written."""

    def __init__(self, path: StrPath) -> None:
        self.path = Path(path)
        self._seen: bytes | None = None

    def load(self) -> Game:
        """The game as the file has it now. Later saves build on this one."""
        # Read first: a write that comes between the two then counts as a change.
        seen = self._contents()
        game = Game.load(self.path)
        self._seen = seen
        return game

    def changed(self) -> bool:
        """Whether something else has written the file since our last `load` or `save`."""
        return self._contents() not in (None, self._seen)

    def save(self, game: Game) -> None:
        """Writes the game, or raises `FileChanged`. With no new move it leaves the file alone."""
        data = record_bytes(self.path, game.record)
        with _locked(self.path):
            now = self._contents()
            if now is not None and data in (now, self._seen):
                self._seen = data
            elif now in (None, self._seen):
                write_atomically(self.path, data)
                self._seen = data
            else:
                raise FileChanged(f"{self.path}: was changed by another sitting")

    def save_beside(self, game: Game) -> "GameFile":
        """Writes the game under the first free name of game-2.json, game-3.json and so on."""
        names = (self.path.with_stem(f"{self.path.stem}-{number}") for number in count(2))
        while True:
            other = GameFile(next(name for name in names if not os.path.lexists(name)))
            with suppress(FileChanged):
                other.save(game)
                return other

    def _contents(self) -> bytes | None:
        if not self.path.is_file():
            return None
        with self.path.open("rb") as file:
            return file.read(MAX_BYTES + 1)


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Makes comparing and writing one step. Locking the folder needs no file of its own.

    Where a folder cannot be locked, as on Windows, only two saves in one instant can clash.
    """
    folder = None
    try:
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):
                folder = os.open(Path(os.path.realpath(path)).parent, os.O_RDONLY)
                fcntl.flock(folder, fcntl.LOCK_EX)
        yield
    finally:
        if folder is not None:
            os.close(folder)
