"""The chart of a run's strength over time."""

import io
from collections.abc import Sequence

from matplotlib.figure import Figure

from nucleum.learning.training.checkpoint import Generation


def strength_chart(generations: Sequence[Generation]) -> bytes:
    """An SVG picture of each network's match, and of the best network so far."""
    figure = Figure(figsize=(8, 4), layout="constrained")
    axes = figure.subplots()
    for kept, color, label in ((True, "tab:green", "kept"), (False, "tab:red", "not kept")):
        shown = [each for each in generations if each.kept == kept]
        minutes, strengths = (
            [each.seconds / 60 for each in shown],
            [each.strength for each in shown],
        )
        errors = [1.96 * each.error for each in shown]
        axes.errorbar(minutes, strengths, errors, fmt=".", color=color, label=label)
        if kept:
            axes.step([0, *minutes], [0, *strengths], where="post", color=color, linewidth=1)
    axes.set_xlabel("minutes of training")
    axes.set_ylabel("VP gained, summed over the matches won")
    axes.set_title("Each network against the best before it, with its 95% interval")
    axes.legend(loc="lower right")
    axes.grid(alpha=0.3)
    picture = io.BytesIO()
    figure.savefig(picture, format="svg", metadata={"Date": None})
    return picture.getvalue()
