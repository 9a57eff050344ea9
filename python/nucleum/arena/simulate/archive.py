"""A folder that keeps the records of a run."""

import errno
import tempfile
from pathlib import Path

from nucleum.interface.game import BaseGame


class Archive:
    """Making one checks the folder, so that a run cannot fail on it after the work is done."""

    def __init__(self, folder: Path, seed: int) -> None:
        self._folder, self._prefix = folder, f"seed-{seed}-game-"
        if folder.exists() and not folder.is_dir():
            raise OSError(errno.ENOTDIR, "is not a folder", str(folder))
        folder.mkdir(parents=True, exist_ok=True)
        if any(path.name.startswith(self._prefix) for path in folder.iterdir()):
            cause = f"already holds records of seed {seed}; choose another folder or seed"
            raise OSError(errno.EEXIST, cause, str(folder))
        try:
            tempfile.TemporaryFile(dir=folder).close()
        except OSError as error:
            raise OSError(error.errno, error.strerror, str(folder)) from None

    def keep(self, number: int, game: BaseGame) -> None:
        """Writes the record of the run's game of this number."""
        game.save(self._folder / f"{self._prefix}{number:06}.json")
