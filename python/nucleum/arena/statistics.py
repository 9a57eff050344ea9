"""Running sums of wins and scores, whose size does not grow, and what they tell.

Games on one deal are not independent, so an interval takes the variance between deals.
"""

from __future__ import annotations

import math
from functools import lru_cache
from statistics import NormalDist
from typing import TYPE_CHECKING, Any

import msgspec

if TYPE_CHECKING:
    from numpy.typing import NDArray

_CONFIDENCE = 0.95
_Z = NormalDist().inv_cdf((1 + _CONFIDENCE) / 2)

# Up to four winners share a win. Whole twelfths add up the same in batches of any size.
_PARTS_OF_A_WIN = 12


class Estimate(msgspec.Struct, frozen=True):
    """A mean and its 95% interval. A score from one deal has no interval."""

    mean: float
    low: float | None
    high: float | None


class Spread(msgspec.Struct, frozen=True):
    """The mean, standard deviation and extremes of whole numbers."""

    mean: float
    sd: float
    min: int
    max: int


class Sample:
    """Running sums of values that arrive deal by deal."""

    def __init__(self) -> None:
        self.count, self.total = 0, 0.0
        self._deals, self._deal = 0, -1
        self._deal_count, self._deal_total = 0, 0.0
        # Over the deals before the present one.
        self._totals_squared = self._products = self._counts_squared = 0.0
        self._min, self._max = math.inf, -math.inf

    def add(self, deal: int, value: float) -> None:
        """Adds one value. Those of a deal must come one after another."""
        if deal != self._deal:
            self._totals_squared, self._products, self._counts_squared = self._squares()
            self._deal, self._deal_count, self._deal_total = deal, 0, 0.0
            self._deals += 1
        self.count += 1
        self.total += value
        self._deal_count += 1
        self._deal_total += value
        self._min, self._max = min(self._min, value), max(self._max, value)

    def add_batch(self, values: NDArray[Any]) -> None:
        """Adds whole numbers or shares of a win, each from a deal of its own."""
        if not values.size:
            return
        values = values.astype(float)
        total = float(values.sum())
        self.count += values.size
        self.total = round((self.total + total) * _PARTS_OF_A_WIN) / _PARTS_OF_A_WIN
        self._deals += values.size
        self._totals_squared += float((values * values).sum())
        self._products += total
        self._counts_squared += values.size
        self._min, self._max = min(self._min, values.min()), max(self._max, values.max())

    def spread(self) -> Spread:
        """The spread of at least one whole number, where each had a deal of its own."""
        sd = math.sqrt(self.count * round(self._squares()[0]) - round(self.total) ** 2) / self.count
        return Spread(self.total / self.count, sd, int(self._min), int(self._max))

    def mean(self) -> Estimate | None:
        """The mean, with Student's interval."""
        if not self.count:
            return None
        mean = self.total / self.count
        if self._deals < 2:
            return Estimate(mean, None, None)
        margin = _student(self._deals - 1) * math.sqrt(self._variance_of_mean())
        return Estimate(mean, mean - margin, mean + margin)

    def rate(self) -> Estimate | None:
        """The mean of shares, with Wilson's interval: on fewer games if deals make them alike."""
        if not self.count:
            return None
        rate, games = min(self.total / self.count, 1.0), float(self.count)
        spread = rate * (1 - rate)
        if self._deals > 1 and spread and (variance := self._variance_of_mean()):
            games = min(games, spread / variance)
        pull = _Z**2 / games
        centre = (rate + pull / 2) / (1 + pull)
        margin = _Z * math.sqrt(spread / games + pull / (4 * games)) / (1 + pull)
        return Estimate(
            rate, min(max(centre - margin, 0), rate), max(min(centre + margin, 1), rate)
        )

    def _squares(self) -> tuple[float, float, float]:
        return (
            self._totals_squared + self._deal_total**2,
            self._products + self._deal_total * self._deal_count,
            self._counts_squared + self._deal_count**2,
        )

    def _variance_of_mean(self) -> float:
        mean, (totals, products, counts) = self.total / self.count, self._squares()
        residuals = max(totals - 2 * mean * products + mean**2 * counts, 0.0)
        return residuals / self.count**2 * self._deals / (self._deals - 1)


class Sums:
    """The wins and the scores of one seat, bot or Experiment."""

    def __init__(self) -> None:
        self.wins, self.scores = Sample(), Sample()


@lru_cache(maxsize=256)
def _student(degrees: int) -> float:
    """The t that Student's distribution stays within, on either side, 95% of the time."""
    # Slow to load, and only a tournament's report needs it. SciPy is too large a dependency.
    from mpmath import betainc, findroot

    def excess(t: Any) -> Any:
        return betainc(0.5, degrees / 2, 0, t**2 / (degrees + t**2), regularized=True) - _CONFIDENCE

    return float(findroot(excess, _Z))
