"""How much an interval must widen because it rests on few deals, or on unequal ones."""

import math
from statistics import NormalDist
from typing import NamedTuple

_QUANTILE = 0.975
Z = NormalDist().inv_cdf(_QUANTILE)
"""Half the width of a 95% interval, in standard errors that are known exactly."""


class DealSizes(NamedTuple):
    """How many deals, and the sums of the first three powers of the number of values in each."""

    deals: int = 0
    values: int = 0
    squares: int = 0
    cubes: int = 0

    def plus(self, size: int, deals: int = 1) -> "DealSizes":
        """These deals, and so many more of this size."""
        return DealSizes(
            self.deals + deals * (size > 0),
            self.values + deals * size,
            self.squares + deals * size**2,
            self.cubes + deals * size**3,
        )

    @property
    def effective(self) -> float:
        """The number of equal deals that these are worth (Kish's effective sample size)."""
        return self.values**2 / self.squares

    def margin(self, variance: float) -> float | None:
        """Half the width of a 95% interval, or None with fewer than two deals.

        `variance` is the sum of the squares of what each deal moves the estimate by.
        """
        if self.deals < 2:
            return None
        # The estimate leans toward its own deals, the large ones most, so `variance` is too low.
        # For n equal deals, this factor is the usual n / (n - 1).
        whole = self.squares * self.values**2
        factor = whole / (whole - 2 * self.cubes * self.values + self.squares**2)
        return student(max(self.effective - 1, 1)) * math.sqrt(variance * factor)


def student(degrees: float) -> float:
    """Half the width of a 95% interval, in standard errors with these degrees of freedom."""
    from scipy.special import stdtrit  # Slow to load, and workers need none.

    return float(stdtrit(degrees, _QUANTILE))
