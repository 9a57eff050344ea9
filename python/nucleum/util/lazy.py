"""Modules that are imported on first use."""

from importlib import import_module
from types import ModuleType
from typing import Any


class LazyModule:
    """Imports the module once `help` or `typing.get_type_hints` evaluates such an annotation."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, attribute: str) -> Any:
        if attribute.startswith("_"):
            raise AttributeError(attribute)
        return getattr(import_module(self._name), attribute)


def submodule(package: str, name: str) -> ModuleType:
    """For a package's `__getattr__`: its module of this name, loaded on first use."""
    path = f"{package}.{name}"
    try:
        if name.isidentifier() and not name.startswith("_"):
            return import_module(path)
    except ModuleNotFoundError as error:
        if error.name != path:
            raise
    raise AttributeError(f"module {package!r} has no attribute {name!r}")
