"""The served folder: the only place that the app reads or writes."""

import re
from pathlib import Path

from nucleum.errors import InvalidOptions

MAX_NAME_BYTES = 200
# What a path is made of, or what Windows refuses in a name.
_UNSAFE = re.compile(r'[\x00-\x1f/\\:*?"<>|]|^[. ]|^(con|prn|aux|nul|com\d|lpt\d)\.', re.IGNORECASE)


def file_in(folder: Path, name: str, suffix: str) -> Path:
    """The file of that name, which need not exist. A path or a link is refused."""
    if not name.endswith(suffix) or not _is_plain(name):
        raise InvalidOptions(
            f"a file's name ends in {suffix}, starts with no dot, has none of / \\ : * ? \" < > | "
            f"and is at most {MAX_NAME_BYTES} bytes long"
        )
    path = folder / name
    if path.is_symlink() or (path.exists() and not path.is_file()):
        raise InvalidOptions(f"{name} is not an ordinary file")
    return path


def files_in(folder: Path, suffix: str) -> list[Path]:
    """The files that `file_in` accepts, by name."""
    found = (path for path in folder.glob(f"*{suffix}") if _is_plain(path.name))
    return sorted(path for path in found if path.is_file() and not path.is_symlink())


def _is_plain(name: str) -> bool:
    return name.isprintable() and not _UNSAFE.search(name) and len(name.encode()) <= MAX_NAME_BYTES
