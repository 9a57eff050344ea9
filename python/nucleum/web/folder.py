"""The served folder: the only place that the app reads or writes."""

import os
import re
from contextlib import suppress
from pathlib import Path

from nucleum.errors import InvalidOptions

# File systems take 255 bytes, and the names of a game's seats and of its lock are 6 longer.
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


def files_in(folder: Path, suffix: str) -> list[Path]:
    """All with this suffix that are not hidden, by name. `file_in` may refuse some."""
    found = (path for path in folder.glob("[!.]*") if path.name.lower().endswith(suffix))
    return sorted(path for path in found if not path.is_dir())


def usable_files_in(folder: Path, suffix: str) -> list[Path]:
    """The files that `file_in` accepts, by name."""
    found = []
    for path in files_in(folder, suffix):
        with suppress(InvalidOptions):
            found.append(file_in(folder, path.name, suffix))
    return found


def stem_of(name: str) -> str:
    """A game's name without ".json", in whichever case that is."""
    return re.sub(r"(?i)\.json\Z", "", name)
