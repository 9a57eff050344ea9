"""Training on Nucleum. docs/selfplay.md describes the data."""

from nucleum.learning.data import SelfplayData

__all__ = ["SelfplayData"]
