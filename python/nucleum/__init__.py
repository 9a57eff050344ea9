"""An unofficial, exact and fast engine for the board game Nucleum."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from nucleum.errors import IllegalAction, InvalidData, InvalidOptions, NucleumError
from nucleum.options import Options
from nucleum.results import BaronStep, EnergizeOption, Playouts, Route, Score
from nucleum.rules.actions import Action
from nucleum.rules.terms import CHANCE
from nucleum.views import Board, Player

if TYPE_CHECKING:
    from nucleum._core import observe_many
    from nucleum.game import Game, load
    from nucleum.vec import VecGame

__all__ = [
    "CHANCE",
    "Action",
    "BaronStep",
    "Board",
    "EnergizeOption",
    "Game",
    "IllegalAction",
    "InvalidData",
    "InvalidOptions",
    "NucleumError",
    "Options",
    "Player",
    "Playouts",
    "Route",
    "Score",
    "VecGame",
    "load",
    "observe_many",
]

# Loaded on first use, so that the oracle works without the native module.
_NATIVE = {
    "Game": "nucleum.game",
    "load": "nucleum.game",
    "VecGame": "nucleum.vec",
    "observe_many": "nucleum._core",
}
_PACKAGES = ("arena", "bots", "envs", "oracle", "records", "render", "rules", "verify")

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name == "__version__":
            return import_module("importlib.metadata").version("nucleum")
        if name in _PACKAGES:
            return import_module(f"nucleum.{name}")
        if name not in _NATIVE:
            raise AttributeError(f"module 'nucleum' has no attribute {name!r}")
        globals()[name] = getattr(import_module(_NATIVE[name]), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *_NATIVE, *_PACKAGES})
