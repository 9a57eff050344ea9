"""Modules that have moved still import at their released paths, as the same objects."""

import sys
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED = {
    "arena.idle": "arena.program_cache",
    "arena.intervals": "arena.statistics",
    "arena.processes": "util.workers",
    "arena.tables": "arena.report",
    "arena.tally": "arena.standings",
    "catalog": "editions.catalog",
    "cli.archive": "arena.archive",
    "cli.lineup": "arena.simulation",
    "cli.report": "arena.summary",
    "cli.seating": "hosting.seating",
    "cli.statistics": "arena.summary",
    "expansions.assembly": "editions.assembly",
    "expansions.own_content": "editions.own_content",
    "files": "util.files",
    "game": "engine.game",
    "interface": "formats.interface",
    "options": "editions.options",
    "plain": "util.text",
    "positions": "formats.positions",
    "protocol.data": "bots.messages",
    "protocol.deciding": "bots.deciding",
    "records": "formats.records",
    "refusal": "formats.refusal",
    "render.choices": "hosting.menu",
    "render.index": "editions.index",
    "render.narration": "formats.narration",
    "render.svg.ink": "render.svg.elements",
    "render.svg.table": "render.svg.painter",
    "render.text": "formats.text",
    "render.words": "rules.words",
    "respelling": "formats.respelling",
    "results": "formats.results",
    "rules.action_list": "editions.action_list",
    "rules.actions": "editions.actions",
    "rules.tables": "editions.tables",
    "rules.validation": "editions.validation",
    "spelling": "util.spelling",
    "vec": "engine.vec",
    "verify.generation.spotlights": "verify.generation.featured",
    "verify.policies": "verify.styles",
    "views": "formats.views",
}
"""From a released path under `nucleum` to today's. A package takes its modules along."""


def _new_path(path: str) -> str | None:
    for old, new in MOVED.items():
        if f"{path}.".startswith(f"nucleum.{old}."):
            return f"nucleum.{new}{path.removeprefix(f'nucleum.{old}')}"
    return None


class _Aliases:
    """The finder and the loader of the old paths, for `sys.meta_path`."""

    def find_spec(self, path: str, *_: object) -> ModuleSpec | None:
        moved = path.startswith("nucleum.") and _new_path(path)
        return ModuleSpec(path, self, loader_state=moved) if moved else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        """Python's default module will do, since `exec_module` replaces it."""

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__ is not None
        sys.modules[module.__name__] = import_module(module.__spec__.loader_state)


def install_aliases() -> None:
    """Makes the old paths importable, and attributes of the packages that are loaded already."""
    # First in line, so that the modules of a moved package are not loaded a second time.
    sys.meta_path.insert(0, _Aliases())
    for package in {f"nucleum.{old}".rpartition(".")[0] for old in MOVED} & sys.modules.keys():
        vars(sys.modules[package]).setdefault("__getattr__", partial(submodule, package))


def submodule(package: str, name: str) -> ModuleType:
    """For a package's `__getattr__`: its module of this name, moved or not, loaded on first use."""
    path = f"{package}.{name}"
    try:
        if name.isidentifier() and not name.startswith("_"):
            return import_module(path)
    except ModuleNotFoundError as error:
        if error.name != path:
            raise
    raise AttributeError(f"module {package!r} has no attribute {name!r}")
