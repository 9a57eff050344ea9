"""An unofficial, exact and fast engine for the board game Nucleum."""

from typing import TYPE_CHECKING

from nucleum.editions.options import Options
from nucleum.errors import IllegalAction, InvalidData, InvalidOptions, NucleumError
from nucleum.formats.events import Event
from nucleum.formats.positions import Position
from nucleum.formats.results import BaronStep, EnergizeOption, Playouts, Route, Score
from nucleum.formats.turns import Turn
from nucleum.formats.views import Board, Player
from nucleum.records import Record
from nucleum.rules.actions import Action
from nucleum.rules.terms import CHANCE
from nucleum.util import stored_pickles
from nucleum.util.exports import export_lazily, publish

if TYPE_CHECKING:
    from nucleum.analysis import analyze, review
    from nucleum.engine.afterstates import Afterstates, afterstates
    from nucleum.engine.expert import Features, features
    from nucleum.engine.game import Game, load
    from nucleum.engine.leaves import Leaves
    from nucleum.engine.native import observe_many
    from nucleum.engine.search import Search
    from nucleum.engine.turns import Turns
    from nucleum.engine.vec import VecGame
    from nucleum.util.version import __version__ as __version__

__all__ = [
    "CHANCE",
    "Action",
    "Afterstates",
    "BaronStep",
    "Board",
    "EnergizeOption",
    "Event",
    "Features",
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
    "Turn",
    "Turns",
    "VecGame",
    "afterstates",
    "analyze",
    "features",
    "load",
    "observe_many",
    "review",
]

publish(globals())
stored_pickles.register()

# Loaded on first use, so that the oracle works without the native module.
_LAZY = {
    "Game": "nucleum.engine.game",
    "load": "nucleum.engine.game",
    "Turns": "nucleum.engine.turns",
    "VecGame": "nucleum.engine.vec",
    "observe_many": "nucleum.engine.native",
    "Search": "nucleum.engine.search",
    "Leaves": "nucleum.engine.leaves",
    "afterstates": "nucleum.engine.afterstates",
    "Afterstates": "nucleum.engine.afterstates",
    "features": "nucleum.engine.expert",
    "Features": "nucleum.engine.expert",
    "__version__": "nucleum.util.version",
    "analyze": "nucleum.analysis",
    "review": "nucleum.analysis",
}
export_lazily(globals(), _LAZY)
