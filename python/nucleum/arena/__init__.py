"""Games between bots: tournaments and self-play."""

from nucleum.arena.estimates import BotResults, Results
from nucleum.arena.pairs import HeadToHead
from nucleum.arena.tabulation import tables
from nucleum.arena.tournament.report import Report
from nucleum.arena.tournament.run import run_arena
from nucleum.learning.selfplay.run import SelfplayReport, run_selfplay
from nucleum.runs.game_result import Forfeit
from nucleum.stats.intervals import Estimate
from nucleum.stats.sequential import Verdict
from nucleum.util.exports import publish

__all__ = [
    "BotResults",
    "Estimate",
    "Forfeit",
    "HeadToHead",
    "Report",
    "Results",
    "SelfplayReport",
    "Verdict",
    "run_arena",
    "run_selfplay",
    "tables",
]
publish(globals())
