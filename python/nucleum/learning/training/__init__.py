"""Training the expert's network by self-play. It needs the extra `train`."""

from nucleum.learning.training.checkpoint import Generation
from nucleum.learning.training.run import train

__all__ = ["Generation", "train"]
