"""Finds a user's bot in a file or a module."""

import importlib
import inspect
import os
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path
from types import ModuleType
from typing import Any

from nucleum.bots.basic import Bot
from nucleum.bots.files import run_file, search_last
from nucleum.errors import InvalidOptions
from nucleum.util.spelling import shorten


def load_bot(
    source: str, name: str, arguments: Mapping[str, Any] | None = None
) -> Callable[[int], Bot]:
    """What makes an instance, from a seed, of the class `name` in a `.py` file or a module."""
    label = shorten(f"{source}:{name}", 200)
    with _blaming(label):
        module = _run_file(Path(source)) if source.endswith(".py") else _import(source)
        maker = getattr(module, name, None)
        if not callable(maker):
            raise _Unusable(f"there is no class {shorten(name)} there{_candidates(module)}")

    def make(seed: int) -> Bot:
        with _blaming(label):
            # One instance must not change a list that the next one gets.
            given = deepcopy(dict(arguments or {}))
            bot = maker(seed=seed, **given) if _takes_seed(maker) else maker(**given)
            if not isinstance(bot, Bot):
                raise _Unusable("it has no method choose(game)")
        return bot

    return make


def explain(error: BaseException) -> str:
    """An exception of a user's code in one line, with the place in that code."""
    text = shorten(" ".join(traceback.format_exception_only(error)[-1].split()), 300)
    if isinstance(error, SyntaxError):
        return f"{text} ({Path(error.filename or '').name}, line {error.lineno})"
    ours = (str(Path(__file__).parents[1]) + os.sep, str(Path(importlib.__file__).parent), "<")
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if not frame.filename.startswith(ours)]
    return (
        f"{text} ({Path(theirs[-1].filename).name}, line {theirs[-1].lineno})" if theirs else text
    )


class _Unusable(Exception):
    """The source holds no such bot."""


@contextmanager
def _blaming(label: str) -> Iterator[None]:
    try:
        yield
    except _Unusable as error:
        raise InvalidOptions(f"the bot {label} cannot be loaded: {error}") from None
    except (Exception, SystemExit) as error:
        raise InvalidOptions(f"the bot {label} cannot be loaded: {explain(error)}") from error


def _run_file(path: Path) -> ModuleType:
    if (module := run_file(path)) is None:
        raise _Unusable("there is no such file")
    return module


def _import(name: str) -> ModuleType:
    if not all(part.isidentifier() for part in name.split(".")):
        raise _Unusable("it names neither a module nor a file that ends in .py")
    search_last(Path.cwd())
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError as error:
        if not f"{name}.".startswith(f"{error.name}."):
            raise
        raise _Unusable(f"there is no module {shorten(name)}") from None


def _takes_seed(maker: Callable[..., object]) -> bool:
    try:
        return "seed" in inspect.signature(maker).parameters
    except ValueError:
        # A class of an extension module may have no signature.
        return False


def _candidates(module: ModuleType) -> str:
    names = [
        name
        for name, value in vars(module).items()
        if isinstance(value, type) and issubclass(value, Bot) and value is not Bot
    ]
    return f"; there are {', '.join(names)}" if names else ""
