"""The games in the folder. A move is on the disk before any page hears of it."""

import threading
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import msgspec
from starlette.exceptions import HTTPException

from nucleum.bots.deciding import derived_seed
from nucleum.bots.specs import find_bot
from nucleum.engine.game import Game
from nucleum.engine.game_file import FileChanged, GameFile
from nucleum.hosting.seating import HUMAN, Seating, recall, remember
from nucleum.web.folder import file_in, ordinary

LEVELS = {
    "expert:1": "Expert, level 1",
    "expert:100": "Expert, level 2",
    "expert": "Expert, level 3",
    "expert:20000": "Expert, level 4",
    "greedy": "Greedy",
    "random": "Random",
}
_MOVED_ON = "This game has moved on in another tab or program. Here it is as it stands now."


class Saved(NamedTuple):
    """A game as its file holds it. It is never changed: a move makes a copy."""

    game: Game
    edition: str
    """Differs when the components do."""
    version: str
    """Differs when anything does, and outlives the server."""

    @classmethod
    def of(cls, game: Game) -> "Saved":
        edition = str(derived_seed(msgspec.json.encode(game.options.to_dict())))
        return cls(game, edition, str(derived_seed(edition, game.seed, game.history, game.key())))


class OpenGame:
    """One record, which all tabs share."""

    def __init__(self, path: Path, own_bots: Sequence[str]) -> None:
        self._file, self._own_bots = GameFile(path), own_bots
        self._saved: Saved | None = None
        self._seating: Seating | None = None
        self._lock = threading.RLock()
        self.thinking = threading.Lock()
        """Held while a bot chooses. Reading, moving and undoing go on meanwhile."""

    def read(self, version: str | None = None) -> Saved:
        """The game as it stands. A page that saw another `version` is refused."""
        with self._lock:
            if self._saved is None or self._file.changed():
                self._saved, self._seating = Saved.of(self._file.load()), None
            if version not in (None, self._saved.version):
                raise HTTPException(409, _MOVED_ON)
            return self._saved

    def write(self, game: Game, version: str) -> Saved:
        """Replaces the game, unless it is no longer that `version`."""
        with self._lock:
            self.read(version)
            try:
                self._file.save(game)
            except FileChanged:
                raise HTTPException(409, _MOVED_ON) from None
            self._saved = Saved.of(game)
            return self._saved

    def seats(self) -> list[str]:
        path = self._file.path
        ordinary(path.with_name(f"{path.name}.seats"))
        return recall(path, self.read().game.num_players, self._own_bots, "nucleum serve --bots")

    def seating(self) -> Seating:
        with self._lock:
            if self._seating is None:
                self._seating = Seating(self.read().game, self.seats())
            return self._seating


class GameStore:
    def __init__(self, folder: Path, own_bots: Sequence[str]) -> None:
        """Loads the user's own bots, which are the only code that a page can choose to run."""
        for spec in own_bots:
            find_bot(spec)
        self.folder = folder
        self.players = {HUMAN: "Person", **{spec: spec for spec in own_bots}, **LEVELS}
        # Two `OpenGame`s of one file are safe too, as each overwrites only what it has read.
        self._open = lru_cache(maxsize=32)(lambda path: OpenGame(path, own_bots))

    def open(self, name: str) -> OpenGame:
        path = file_in(self.folder, name, ".json")
        if not path.exists():
            raise HTTPException(404, f"There is no game called {name} in this folder.")
        return self._open(path)

    def add(self, name: str, game: Game, seats: list[str]) -> str:
        """Saves a new game, and gives its name. That gets a number if the name is taken."""
        file = GameFile(file_in(self.folder, name, ".json", spare=len("-9999")))
        if file.path.exists():
            file = file.save_beside(game)
        else:
            file.save(game)
        ordinary(self.folder / f"{file.path.name}.seats")
        remember(file.path, seats)
        return file.path.name
