"""The intervals of a run that release 0.1.0 began, so that its folder gives the same report.

They count every game as independent unless deals are seen to differ, which few deals cannot show.
"""

import math

from nucleum.arena.deal_sizes import student
from nucleum.arena.statistics import Estimate, Sample, wilson


def released_rate(wins: Sample) -> Estimate | None:
    """The mean of shares, with Wilson's interval: on fewer games if deals make them alike."""
    if not wins.count:
        return None
    rate, (_, variance) = wins.total / wins.count, _variance(wins)
    return wilson(rate, min(wins.count, rate * (1 - rate) / variance if variance else math.inf))


def released_mean(scores: Sample) -> Estimate | None:
    """The mean, with Student's interval as if all deals were of one size."""
    if not scores.count:
        return None
    mean, (deals, variance) = scores.total / scores.count, _variance(scores)
    if deals < 2:
        return Estimate(mean, None, None)
    margin = student(deals - 1) * math.sqrt(variance)
    return Estimate(mean, mean - margin, mean + margin)


def _variance(sample: Sample) -> tuple[int, float]:
    sizes, variance = sample.variance()
    return sizes.deals, variance * sizes.deals / max(sizes.deals - 1, 1)
