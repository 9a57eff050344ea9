"""Opens the pickles of releases 0.1.0 and 0.2.0, which name a class by the file that held it.

`pickle` looks a class up in `sys.modules`, so each file that is gone gets an entry there.
"""

import sys
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import Any

_MOVED = {
    "arena.figures": "arena.estimates",
    "arena.intervals": "stats.intervals",
    "arena.report": "arena.tournament.report",
    "arena.results": "runs.game_result",
    "arena.selfplay": "learning.selfplay.run",
    "arena.sequential": "stats.sequential",
    "arena.statistics": "stats.intervals",
    "formats.records": "records",
    "game": "engine.game",
    "learning.training.recipe": "learning.training.config",
    "options": "editions.options",
    "positions": "formats.positions",
    "results": "formats.results",
    "views": "formats.views",
}
"""From a module that stored pickles name to the one that has its classes now."""


def _bot_results(*fields: Any) -> Any:
    """A bot's part of a report. Its fifth field was a running rating, which Elo has replaced."""
    return _find("arena.figures", "BotResults")(*fields[:4], *fields[5:])


_RENAMED = {"Pace": "Hyperparameters"}
_CHANGED = {"Standing": _bot_results, "Rating": lambda mu, sigma: None}


def _find(module: str, name: str) -> Any:
    if name.startswith("__"):
        raise AttributeError(name)
    moved = import_module(f"nucleum.{_MOVED[module]}")
    return _CHANGED.get(name) or getattr(moved, _RENAMED.get(name, name))


def register() -> None:
    for module in _MOVED:
        entry = sys.modules[f"nucleum.{module}"] = ModuleType(f"nucleum.{module}")
        vars(entry)["__getattr__"] = partial(_find, module)
