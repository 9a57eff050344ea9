"""Modules that only annotations name."""

from importlib import import_module
from typing import Any


class LazyModule:
    """Imports the module once `help` or `typing.get_type_hints` evaluates such an annotation."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, attribute: str) -> Any:
        if attribute.startswith("_"):
            raise AttributeError(attribute)
        return getattr(import_module(self._name), attribute)
