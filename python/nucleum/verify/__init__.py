"""Compares the Rust core with the Python oracle. See docs/development.md."""

from nucleum.util.exports import publish
from nucleum.verify.cases import Case, Difference
from nucleum.verify.lockstep import Lockstep, replay
from nucleum.verify.report import Report
from nucleum.verify.runs import compare
from nucleum.verify.shrinking import shrink

__all__ = ["Case", "Difference", "Lockstep", "Report", "compare", "replay", "shrink"]
publish(globals())
