"""The served folder: the only place that the app reads or writes."""

import os
import re
from contextlib import ExitStack, suppress
from itertools import chain, count
from pathlib import Path

from nucleum.errors import InvalidOptions
from nucleum.hosting import metadata

SIDECARS = (".seats", metadata.SUFFIX)
# File systems take 255 bytes, and the names of a game's sidecars and lock are up to 6 longer.
MAX_NAME_BYTES = 249
_EVERYWHERE = {
    r"/": "cannot have a slash: the file stays in the folder",
    r"[\x00-\x1f]": "cannot have a control character",
    r"[\ud800-\udfff]": "must be UTF-8 text",
    r"^\.": "cannot start with a dot",
}
_ON_WINDOWS = {
    r'[\\:*?"<>|]': 'cannot have any of \\ : * ? " < > | on Windows',
    r"(?i)^(con|prn|aux|nul|com\d|lpt\d) *\.": "cannot be that of a device on Windows",
}
_FORBIDDEN = _EVERYWHERE | (_ON_WINDOWS if os.name == "nt" else {})


def file_in(folder: Path, name: str, suffix: str, spare: int = 0) -> Path:
    """The file of that name, which need not exist. A path or a link is refused.

    The name must leave room for `spare` more bytes.
    """
    for pattern, cause in _FORBIDDEN.items():
        if re.search(pattern, name):
            raise InvalidOptions(f"a name {cause}")
    if (excess := len(name.encode()) + spare - MAX_NAME_BYTES) > 0:
        raise InvalidOptions(f"the name is too long, by {excess} of its bytes in UTF-8")
    if not name.lower().endswith(suffix):
        raise InvalidOptions(f"the file's name must end in {suffix}")
    return ordinary(folder / name)


def ordinary(path: Path) -> Path:
    """The path, unless it is a link, a folder or a device."""
    if path.is_symlink():
        raise InvalidOptions(f"{path.name} is a symbolic link, and the app follows none")
    if path.exists() and not path.is_file():
        raise InvalidOptions(f"{path.name} is not an ordinary file")
    return path


def usable_files_in(folder: Path, suffix: str) -> list[Path]:
    """The files that `file_in` accepts, by name."""
    found = []
    for path in sorted(folder.glob("*")):
        with suppress(InvalidOptions):
            found.append(file_in(folder, path.name, suffix))
    return found


def stem_of(name: str) -> str:
    """A game's name without ".json", in whichever case that is."""
    return re.sub(r"(?i)\.json\Z", "", name)


def sidecars(record: Path) -> list[Path]:
    """The files beside a record that belong to it, which need not exist."""
    return [record.with_name(record.name + suffix) for suffix in SIDECARS]


def signature(path: Path | str) -> tuple[int, ...] | None:
    """Differs once a file has been written or replaced. None if there is no such file."""
    try:
        found = os.lstat(path)
    except FileNotFoundError:
        return None
    return found.st_mtime_ns, found.st_ctime_ns, found.st_size, found.st_ino


def free_path(path: Path) -> Path:
    """The first free one of game.json, game-2.json, game-3.json and so on."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    free = next(each for each in chain([path], numbered) if not os.path.lexists(each))
    return file_in(free.parent, free.name, ".json")


def move_record(source: Path, target: Path) -> None:
    """Moves a record with its sidecars. After a failure they are all where they were."""
    pairs = [*zip(sidecars(source), sidecars(target), strict=True), (source, target)]
    with ExitStack() as undo:
        for old, new in pairs:
            if os.path.lexists(old):
                old.replace(new)
                undo.callback(new.replace, old)
            else:
                # It is left from a game that was deleted by hand.
                new.unlink(missing_ok=True)
        undo.pop_all()
