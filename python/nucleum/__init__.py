"""An unofficial, exact and fast engine for the board game Nucleum."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from nucleum.editions.options import Options
from nucleum.errors import IllegalAction, InvalidData, InvalidOptions, NucleumError
from nucleum.formats.events import Event
from nucleum.formats.positions import Position
from nucleum.formats.results import BaronStep, EnergizeOption, Playouts, Route, Score
from nucleum.formats.views import Board, Player
from nucleum.records import Record
from nucleum.rules.actions import Action
from nucleum.rules.terms import CHANCE
from nucleum.util import stored_pickles
from nucleum.util.lazy import submodule

if TYPE_CHECKING:
    from nucleum.analysis import analyze, review
    from nucleum.engine.afterstates import Afterstates, afterstates
    from nucleum.engine.expert import features
    from nucleum.engine.game import Game, load
    from nucleum.engine.leaves import Leaves
    from nucleum.engine.native import observe_many
    from nucleum.engine.search import Search
    from nucleum.engine.vec import VecGame

__all__ = [
    "CHANCE",
    "Action",
    "Afterstates",
    "BaronStep",
    "Board",
    "EnergizeOption",
    "Event",
    "Game",
    "IllegalAction",
    "InvalidData",
    "InvalidOptions",
    "Leaves",
    "NucleumError",
    "Options",
    "Player",
    "Playouts",
    "Position",
    "Record",
    "Route",
    "Score",
    "Search",
    "VecGame",
    "afterstates",
    "analyze",
    "features",
    "load",
    "observe_many",
    "review",
]

stored_pickles.register()

# Loaded on first use, so that the oracle works without the native module.
_NATIVE = {
    "Game": "nucleum.engine.game",
    "load": "nucleum.engine.game",
    "VecGame": "nucleum.engine.vec",
    "observe_many": "nucleum.engine.native",
    "Search": "nucleum.engine.search",
    "Leaves": "nucleum.engine.leaves",
    "afterstates": "nucleum.engine.afterstates",
    "Afterstates": "nucleum.engine.afterstates",
    "features": "nucleum.engine.expert",
    "analyze": "nucleum.analysis",
    "review": "nucleum.analysis",
}
_PACKAGES = (
    "analysis",
    "arena",
    "bots",
    "envs",
    "learning",
    "oracle",
    "records",
    "render",
    "rules",
    "verify",
)

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name == "__version__":
            return import_module("importlib.metadata").version("nucleum")
        if name not in _NATIVE:
            return submodule(__name__, name)
        globals()[name] = getattr(import_module(_NATIVE[name]), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *_NATIVE, *_PACKAGES})
