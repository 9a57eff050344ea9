"""The games in the folder: adding, renaming, deleting and restoring them."""

import os
import threading
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from nucleum.bots.levels import LEVELS
from nucleum.bots.specs import find_bot
from nucleum.engine.game import Game
from nucleum.engine.game_file import GameFile
from nucleum.errors import InvalidOptions
from nucleum.hosting.metadata import Metadata, write_metadata
from nucleum.hosting.seating import HUMAN, remember
from nucleum.web.folder import file_in, free_path, move_record, ordinary, sidecars
from nucleum.web.open_game import OpenGame, existing
from nucleum.web.seat_links import SeatLinks

OPPONENTS = {
    **{f"level:{level}": f"Level {level}" for level in LEVELS},
    "expert:20000": "Expert, with more time",
    "greedy": "Greedy",
    "random": "Random",
}
_SPARE = len("-9999")


class GameStore:
    def __init__(self, folder: Path, own_bots: Sequence[str]) -> None:
        """Loads the user's own bots, which are the only code that a page can choose to run."""
        for spec in own_bots:
            find_bot(spec)
        self.folder, self.own_bots, self.links = folder, own_bots, SeatLinks(folder)
        self.players = {HUMAN: "Person", **{spec: spec for spec in own_bots}, **OPPONENTS}
        self.changing = threading.RLock()
        """Held while any game's files or links change."""
        # Two `OpenGame`s of one file are safe too, as each overwrites only what it has read.
        self._open = lru_cache(maxsize=32)(lambda path: OpenGame(path, own_bots, self.changing))

    def open(self, name: str) -> OpenGame:
        return self._open(_record(self.folder, name))

    def add(
        self,
        name: str,
        game: Game,
        seats: list[str],
        names: Sequence[str] = (),
        resigned: Sequence[int] = (),
    ) -> str:
        """Saves a new game, and gives its name. That gets a number if the name is taken."""
        metadata = Metadata.of(game, names, resigned)
        with self.changing:
            path = self._vacate(free_path(file_in(self.folder, name, ".json", _SPARE)))
            GameFile(path).save(game)
            remember(path, seats)
            write_metadata(path, metadata)
        return path.name

    def rename(self, name: str, new_name: str) -> None:
        """The game's links go on working."""
        with self.changing:
            source, target = _record(self.folder, name), file_in(self.folder, new_name, ".json")
            if new_name == name:
                return
            # Where case does not count, a name that differs only in case is the same file.
            if target.exists() and not (target.samefile(source) and _unlisted(target)):
                raise InvalidOptions(f"there is a game called {new_name} already")
            self.links.follow(name, new_name)
            try:
                move_record(source, target)
            except OSError:
                self.links.follow(new_name, name)
                raise

    def delete(self, name: str) -> str:
        """Moves a game among the deleted ones, gives its name there, and ends its links."""
        with self.changing:
            source, deleted = _record(self.folder, name), self.deleted_folder()
            deleted.mkdir(exist_ok=True)
            target = free_path(deleted / name)
            self.links.revoke(name)
            move_record(source, target)
        return target.name

    def restore(self, name: str) -> str:
        """Brings a deleted game back. Its name gets a number if it is taken."""
        with self.changing:
            source = _record(self.deleted_folder(), name)
            move_record(source, target := self._vacate(free_path(self.folder / name)))
        return target.name

    def deleted_folder(self) -> Path:
        """It need not exist."""
        path = self.folder / "deleted"
        if path.is_symlink() or (path.exists() and not path.is_dir()):
            raise InvalidOptions("deleted games need a folder called deleted, and that is none")
        return path

    def _vacate(self, path: Path) -> Path:
        """Readies a free name, which a game that was deleted by hand may have had."""
        for each in sidecars(path):
            ordinary(each)
        self.links.revoke(path.name)
        return path


def _record(folder: Path, name: str) -> Path:
    return existing(file_in(folder, name, ".json"))


def _unlisted(path: Path) -> bool:
    return path.name not in os.listdir(path.parent)  # noqa: PTH208
