"""Games between bots: simulations, tournaments and self-play. See docs/arena.md."""

from nucleum.arena.report import Report
from nucleum.arena.selfplay import SelfplayReport, run_selfplay
from nucleum.arena.tournament import run_arena

__all__ = ["Report", "SelfplayReport", "run_arena", "run_selfplay"]
