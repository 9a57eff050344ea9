"""Games between bots: simulations, tournaments and self-play. See docs/arena.md."""

from nucleum.arena.tournament.report import Report
from nucleum.arena.tournament.run import run_arena
from nucleum.learning.selfplay.run import SelfplayReport, run_selfplay

__all__ = ["Report", "SelfplayReport", "run_arena", "run_selfplay"]
