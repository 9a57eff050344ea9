"""An unofficial, exact and fast engine for the board game Nucleum.

Start with `Game`. `VecGame` steps many games at once, `Search` runs tree searches for an evaluator
of yours, and `analyze` and `review` give the expert's view.

**Threads.** Any thread may read, copy, save or pickle a `Game` while another plays it, and each
call shows one whole position. Two calls may show two, so take a `clone()` if they must agree, or
before you hand the game to `nucleum.render`. Let one thread at a time choose and apply. If the
garbage collector switches threads inside a read, which is rare, `apply` or `undo` raises
`NucleumError` and changes nothing. A call to a `Search` or a `VecGame` waits for the one under way.
Snapshots, events, options and rulesets never change. Bots and environments are for one thread at a
time.

**The GIL** is released by `Game.playout`, `afterstates`, `observe_many`, `Search`, `VecGame`,
`MctsBot`, `ExpertBot` and `analyze`. They start at most four threads for each core, whatever
`threads` says, and a daemon thread may be inside one when Python exits.

**Ctrl-C** raises `KeyboardInterrupt` within about a tenth of a second, and leaves a `Game` whole. A
step of a `VecGame` or a `Search` is finished first, and both can go on afterwards.
"""

from typing import TYPE_CHECKING

from nucleum.editions.options import Options
from nucleum.errors import IllegalAction, InvalidData, InvalidOptions, NucleumError
from nucleum.formats.events import Event, Message
from nucleum.formats.log import Change, Face, LogEntry
from nucleum.formats.positions import Position
from nucleum.formats.progress import ContractProgress, EndProgress, PlantOutput, ScoreSource
from nucleum.formats.reasons import Reason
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
    from nucleum.engine.evaluation import Evaluation, evaluate
    from nucleum.engine.expert import Features, features
    from nucleum.engine.game import Game, load
    from nucleum.engine.leaves import Leaves
    from nucleum.engine.native import observe_many
    from nucleum.engine.planner import Planner, PlannerLeaves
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
    "Change",
    "ContractProgress",
    "EndProgress",
    "EnergizeOption",
    "Evaluation",
    "Event",
    "Face",
    "Features",
    "Game",
    "IllegalAction",
    "InvalidData",
    "InvalidOptions",
    "Leaves",
    "LogEntry",
    "Message",
    "NucleumError",
    "Options",
    "Planner",
    "PlannerLeaves",
    "PlantOutput",
    "Player",
    "Playouts",
    "Position",
    "Reason",
    "Record",
    "Route",
    "Score",
    "ScoreSource",
    "Search",
    "Turn",
    "Turns",
    "VecGame",
    "afterstates",
    "analyze",
    "evaluate",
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
    "Planner": "nucleum.engine.planner",
    "PlannerLeaves": "nucleum.engine.planner",
    "evaluate": "nucleum.engine.evaluation",
    "Evaluation": "nucleum.engine.evaluation",
    "afterstates": "nucleum.engine.afterstates",
    "Afterstates": "nucleum.engine.afterstates",
    "features": "nucleum.engine.expert",
    "Features": "nucleum.engine.expert",
    "__version__": "nucleum.util.version",
    "analyze": "nucleum.analysis",
    "review": "nucleum.analysis",
}
export_lazily(globals(), _LAZY)
