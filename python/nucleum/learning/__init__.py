"""Training on Nucleum. docs/guides/training.md shows how."""

from nucleum.learning.dataset.data import SelfplayData
from nucleum.util.exports import publish

__all__ = ["SelfplayData"]
publish(globals())
