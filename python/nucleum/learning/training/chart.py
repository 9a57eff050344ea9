"""The chart of a run's strength over time."""

import io
import textwrap
from collections.abc import Sequence

from matplotlib.figure import Figure

from nucleum.learning.training.checkpoint import Generation


def strength_chart(generations: Sequence[Generation], note: str) -> bytes:
    """An SVG picture of each network's result against the fixed opponent, above the note."""
    figure = Figure(figsize=(8, 4), layout="constrained")
    axes = figure.subplots()
    measured = [each for each in generations if each.strength_error is not None]
    for kept, color, label in ((True, "tab:green", "kept"), (False, "tab:red", "not kept")):
        shown = [each for each in measured if each.kept == kept]
        minutes, vp = [each.seconds / 60 for each in shown], [each.strength for each in shown]
        errors = [1.96 * (each.strength_error or 0) for each in shown]
        axes.errorbar(minutes, vp, errors, fmt=".", color=color, label=label)
    axes.axhline(0, color="black", linewidth=1)
    figure.supxlabel(textwrap.fill(note, 120), fontsize="small")
    axes.set_xlabel("minutes of training")
    axes.set_ylabel("VP gained")
    axes.set_title("Each network against the run's fixed opponent, with its 95% interval")
    axes.legend(loc="lower right")
    axes.grid(alpha=0.3)
    picture = io.BytesIO()
    figure.savefig(picture, format="svg", metadata={"Date": None})
    return picture.getvalue()
