"""Training on Nucleum. docs/selfplay.md describes the data, and docs/training.md the expert's."""

from nucleum.learning.dataset.data import SelfplayData
from nucleum.util.exports import publish

__all__ = ["SelfplayData"]
publish(globals())
