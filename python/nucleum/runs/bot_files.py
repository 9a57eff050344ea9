"""The files that make up a bot, under labels that mean the same on every machine.

A label is "file PATH", from the working folder, or "module NAME".
"""

import ast
import hashlib
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from importlib.machinery import PathFinder
from pathlib import Path

from nucleum.bots.files import is_library
from nucleum.bots.specs import files_of, is_built_in, split_spec
from nucleum.runs.entrants import Entrant

# An argument with one of these endings names a bot's output, which changes as it plays.
_OUTPUTS = ("log", ".txt", ".out", ".err", ".csv", ".tsv", ".jsonl")


class BotFiles:
    """Finds files from a working folder, and modules in the folders that a bot imports from."""

    def __init__(self, folder: str | None, import_folders: Sequence[str] = ()) -> None:
        self._folder = Path(folder or "").absolute()
        self._import_folders = [*sys.path, *import_folders, str(self._folder)]
        self._paths: dict[str, Path | None] = {}

    def of(self, bot: Entrant) -> set[str]:
        """The labels of what its spec names, and of the user's modules that those import."""
        if is_built_in(bot.spec):
            return {self.label(path) for path in files_of(bot.spec)}
        if (words := bot.words()) is not None:
            # An interpreter is the machine's, and no part of the bot.
            program = [word for word in words[:1] if self._is_own_program(word)]
            sources = [words[words.index("-m") + 1]] if "-m" in words[:-1] else []
            named = program + [word.rpartition("=")[2] for word in words[1:]]
        else:
            source, _, arguments = split_spec(bot.spec)
            named = [value for value in arguments.values() if isinstance(value, str)]
            sources = [] if source.endswith(".py") else [source]
            named += [] if sources else [source]
        labels: set[str] = set()
        for name in named:
            if not name.lower().endswith(_OUTPUTS):
                self._add(self.label(name), labels)
        for module in (each for source in sources for each in _with_parents(source)):
            self._add(f"module {module}", labels)
        return labels

    def label(self, path: str | Path) -> str:
        """The label of a file."""
        whole = self._folder / os.path.expanduser(path)  # noqa: PTH111 (never raises)
        inside = whole.is_relative_to(self._folder)
        return f"file {(whole.relative_to(self._folder) if inside else whole).as_posix()}"

    def digest(self, label: str) -> str | None:
        """Of the file as it is now; None if there is none."""
        with suppress(OSError, ValueError):
            if (path := self._path(label)) and path.is_file():
                stat = path.stat()
                return _digest(path, stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)
        return None

    def _is_own_program(self, word: str) -> bool:
        folder = Path(word).parent
        installed = str(folder) in os.get_exec_path() or word == sys.executable
        return Path(word).name != word and not (installed and folder.is_absolute())

    def _path(self, label: str) -> Path | None:
        if label not in self._paths:
            kind, _, name = label.partition(" ")
            is_file = kind == "file"
            self._paths[label] = (
                self._folder / name if is_file else _find(name, self._import_folders)
            )
        return self._paths[label]

    def _add(self, label: str, labels: set[str]) -> None:
        if label in labels or self.digest(label) is None or not (path := self._path(label)):
            return
        labels.add(label)
        kind, _, own = label.partition(" ")
        package = own if path.stem == "__init__" else own.rpartition(".")[0]
        for level, name in _imports(path):
            if level:
                if found := _find(name, [str(path.parents[min(level, len(path.parents)) - 1])]):
                    inner = f"module {package.rsplit('.', level - 1)[0]}.{name}"
                    self._add(inner if kind == "module" else self.label(found), labels)
            elif found := _find(name, self._import_folders):
                same_package = kind == "module" and name.split(".")[0] == own.split(".")[0]
                if not is_library(found) or (same_package and not own.startswith("nucleum")):
                    self._add(f"module {name}", labels)
            else:
                # A bot's file imports its neighbours, as a script does.
                script_folders = [str(folder) for folder in path.parents[:2]]
                if found := _find(name, script_folders):
                    self._add(self.label(found), labels)


def _imports(path: Path) -> Iterator[tuple[int, str]]:
    """The level and name of each module that a Python file may import, even in a function."""
    nodes: list[ast.AST] = []
    with suppress(SyntaxError, ValueError, RecursionError):
        nodes += ast.walk(ast.parse(path.read_bytes())) if path.suffix == ".py" else ()
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom):
            above, level = getattr(node, "module", None), getattr(node, "level", 0)
            for each in node.names:
                whole = f"{above}.{each.name}" if above else each.name
                yield from ((level, name) for name in _with_parents(whole))


def _with_parents(module: str) -> list[str]:
    return [module.rsplit(".", depth)[0] for depth in range(module.count(".") + 1)]


def _find(module: str, folders: Sequence[str]) -> Path | None:
    """A module's file, without running the packages above it."""
    spec = None
    for name in module.split("."):
        if (spec := PathFinder.find_spec(name, folders)) is None:
            return None
        folders = list(spec.submodule_search_locations or ())
    return Path(spec.origin) if spec and spec.origin else None


@lru_cache(maxsize=4096)
def _digest(path: Path, *stat: int) -> str:
    """A file is read again only once its status has changed."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
