"""The file of a game that is being played, which other sittings may have open too."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path

from nucleum.engine.game import Game
from nucleum.errors import NucleumError
from nucleum.records import MAX_BYTES, Record, record_bytes
from nucleum.util.files import StrPath, write_atomically


class FileChanged(NucleumError):
    """Something else has written to a sitting's file, so saving would overwrite its moves."""


class GameFile:
    """One sitting's hold on a record: it overwrites only what it has itself read or written."""

    def __init__(self, path: StrPath) -> None:
        self.path = Path(path)
        self._seen: bytes | None = None
        self._record: Record | None = None

    def load(self) -> Game:
        """The game as the file has it now. Later saves build on this one."""
        # Read first: a write that comes between the two then counts as a change.
        seen = self._contents()
        game = Game.load(self.path)
        self._seen, self._record = seen, game.record
        return game

    def changed(self) -> bool:
        """Whether something else has written the file since our last `load` or `save`."""
        return self._contents() not in (None, self._seen)

    def save(self, game: Game) -> None:
        """Writes the game, or raises `FileChanged`. With no new move it leaves the file alone."""
        # Imported here, because it is slow to load and only a move needs it.
        from filelock import FileLock

        record = game.record
        # Not a comparison of bytes: an editor or another release may lay a record out otherwise.
        if record == self._record and self.path.is_file():
            return
        data = record_bytes(self.path, record)
        target = Path(os.path.realpath(self.path))
        # A mistyped folder is an error, where filelock would create it.
        target.parent.stat()
        with FileLock(target.with_name(f".{target.name}.lock")):
            now = self._contents()
            if now not in (None, self._seen, data):
                raise FileChanged(f"{self.path}: was changed by another sitting")
            if now != data:
                write_atomically(self.path, data)
        self._seen, self._record = data, record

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
