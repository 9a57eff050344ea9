"""Users' bot files, as modules of this one whose names spell their paths.

Pickle finds a function by the name of its module. So any process that has nucleum can import a
bot's file, as the workers of that bot's process pool must, and no file replaces a library.
"""

import hashlib
import os
import site
import sys
import sysconfig
from functools import cache
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

# Python looks for a module inside this one only if it has a path.
__path__: list[str] = []

_PREFIX = f"{__name__}.at_"


class _Finder:
    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if not name.startswith(_PREFIX):
            return None
        path = Path(os.fsdecode(bytes.fromhex(name.removeprefix(_PREFIX))))
        if not path.is_file():
            return None
        search_last(path.parent)
        return spec_from_file_location(name, path)


sys.meta_path.append(_Finder())


def run_file(path: Path) -> ModuleType | None:
    """The module in a `.py` file, which is run only once. None if there is no such file."""
    path = path.expanduser().resolve()
    name = _PREFIX + os.fsencode(path).hex()
    if name not in sys.modules:
        spec = _Finder().find_spec(name)
        if spec is None or spec.loader is None:
            return None
        # An import would hold a lock, on which a pool that the file uses as it loads would wait.
        module = sys.modules[name] = module_from_spec(spec)
        try:
            spec.loader.exec_module(module)
        except BaseException:
            del sys.modules[name]
            raise
    # Pickles of release 0.1.0 know the module by this name.
    released = f"_nucleum_bot_{hashlib.sha256(os.fsencode(path)).hexdigest()[:16]}"
    sys.modules[released] = sys.modules[name]
    return sys.modules[name]


def is_library(path: Path) -> bool:
    """Whether a file belongs to Python, to an installed package or to nucleum."""
    return any(map(path.is_relative_to, _library_folders()))


@cache
def _library_folders() -> list[str | Path]:
    standard = [sysconfig.get_path("stdlib"), Path(sys.base_prefix, "DLLs")]
    installed = [*site.getsitepackages(), site.getusersitepackages()]
    return [*standard, *installed, Path(__file__).parents[1]]  # type: ignore[list-item]


def search_last(folder: Path) -> None:
    """Lets a bot import its neighbours, as a script can."""
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
