"""Notes the files that a user's bot reads, such as its model."""

import os
import sys
from functools import cache
from pathlib import Path
from typing import Any

from nucleum.bots.files import is_library

# These belong to the machine, as do the caches and settings in hidden folders of the home.
_SYSTEM = ("/proc/", "/sys/", "/dev/", "/etc/", "/run/", "/usr/lib/", "/usr/share/")


class FileAudit:
    """Watches this process from its making on."""

    def __init__(self) -> None:
        self._read: set[str] = set()
        self._written: set[str] = set()
        self._modules, self._sizes = set(sys.modules), (0, 0, 0)
        sys.addaudithook(self._note)

    def changed(self) -> bool:
        """Whether `files` may differ from what it last gave."""
        return self._sizes != (len(self._read), len(self._written), len(sys.modules))

    def files(self) -> list[str]:
        """The user's files that were imported, or read and not written."""
        for name in [*sys.modules]:
            if name not in self._modules:
                self._modules.add(name)
                file = getattr(sys.modules.get(name), "__dict__", {}).get("__file__")
                if isinstance(file, str):
                    self._read.add(file)
        self._sizes = len(self._read), len(self._written), len(sys.modules)
        return [path for path in self._read - self._written if _is_own(path)]

    def _note(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and not isinstance(arguments[0], int):
            writes = arguments[2] & (os.O_WRONLY | os.O_RDWR)
            path = str(Path(os.fsdecode(arguments[0])).absolute())
            (self._written if writes else self._read).add(path)


@cache
def _is_own(path: str) -> bool:
    if path.endswith(".pyc") or is_library(Path(path)):
        return False
    hidden = os.path.expanduser("~") + f"{os.sep}."  # noqa: PTH111 (never raises)
    return not path.startswith(_SYSTEM) and (
        not path.startswith(hidden) or Path(path).is_relative_to(Path.cwd())
    )
