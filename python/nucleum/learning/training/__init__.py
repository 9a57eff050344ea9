"""Training the expert's network by self-play. It needs the extra `train`."""

from nucleum.learning.training.checkpoint import Generation
from nucleum.learning.training.run import train
from nucleum.util.exports import publish

__all__ = ["Generation", "train"]
publish(globals())
