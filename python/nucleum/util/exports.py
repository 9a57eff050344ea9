"""How a package offers its public names."""

import inspect
from collections.abc import Mapping
from importlib import import_module
from typing import Any


def publish(package: dict[str, Any]) -> None:
    """Makes a package, given as its `globals()`, the module of the classes in its `__all__`.

    Pickles then name the package, so that a class can move to another file. A class that is
    exported lazily sets `__module__` in its own body.
    """
    for name in package["__all__"]:
        kind = package.get(name)
        if isinstance(kind, type) and kind.__name__ == name and kind.__module__ != "nucleum":
            # Annotations in quotes are looked up in the class's module, so resolve them first.
            kind.__annotations__ = inspect.get_annotations(kind, eval_str=True)
            kind.__module__ = package["__name__"]


def export_lazily(package: dict[str, Any], modules: Mapping[str, str]) -> None:
    """Lets a package import its submodules, and each of these names, on first use."""

    def find(name: str) -> Any:
        path = f"{package['__name__']}.{name}"
        try:
            if name in modules:
                return package.setdefault(name, getattr(import_module(modules[name]), name))
            if name.isidentifier() and not name.startswith("_"):
                return import_module(path)
        except ModuleNotFoundError as error:
            if error.name != path:
                raise
        raise AttributeError(f"module {package['__name__']!r} has no attribute {name!r}")

    package["__getattr__"] = find
    package["__dir__"] = lambda: sorted({*package, *modules})
