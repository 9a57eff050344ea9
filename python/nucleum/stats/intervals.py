"""Running sums of wins and scores, whose size does not grow, and what they tell.

Games on one deal are not independent, so an interval takes the deal as its unit.
"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

import msgspec

from nucleum.stats.deal_sizes import DealSizes, Z

if TYPE_CHECKING:
    from numpy.typing import NDArray

# Up to four seats share a win or a mean score. Whole twelfths add up the same in any order.
PARTS = 12


class Estimate(msgspec.Struct, frozen=True):
    """A figure and its 95% interval. An end is None if the games set no such bound."""

    mean: float
    low: float | None
    high: float | None

    def subtracted_from(self, whole: float) -> Estimate:
        """The estimate of `whole` less this figure."""
        low, high = (None if end is None else whole - end for end in (self.high, self.low))
        return Estimate(whole - self.mean, low, high)


class Spread(msgspec.Struct, frozen=True):
    """The mean, standard deviation and extremes of whole numbers."""

    mean: float
    sd: float
    min: int
    max: int


class Sample:
    """Running sums of values that arrive deal by deal."""

    def __init__(self) -> None:
        self.count = self._parts = self._squares = 0
        self._min, self._max = math.inf, -math.inf
        self._deal, self._deal_count, self._deal_parts = -1, 0, 0
        # Over the deals before the present one.
        self._sizes, self._totals_squared, self._products = DealSizes(), 0, 0

    @property
    def total(self) -> float:
        return self._parts / PARTS

    def add(self, deal: int, value: float) -> None:
        """Adds one value. Those of a deal must come one after another."""
        if deal != self._deal:
            self._sizes, self._totals_squared, self._products = self._by_deal()
            self._deal, self._deal_count, self._deal_parts = deal, 0, 0
        parts = round(value * PARTS)
        self.count += 1
        self._parts += parts
        self._squares += parts**2
        self._deal_count += 1
        self._deal_parts += parts
        self._min, self._max = min(self._min, value), max(self._max, value)

    def add_batch(self, values: NDArray[Any]) -> None:
        """Adds whole deals: each is a value, or a row of values."""
        if not values.size:
            return
        parts = (values.astype(float) * PARTS).round().reshape(len(values), -1)
        totals, size = parts.sum(axis=1), parts.shape[1]
        self.count += values.size
        self._parts += (total := int(totals.sum()))
        self._squares += int((parts * parts).sum())
        self._sizes = self._sizes.plus(size, len(values))
        self._totals_squared += int((totals * totals).sum())
        self._products += total * size
        self._min, self._max = min(self._min, values.min()), max(self._max, values.max())

    def spread(self) -> Spread:
        """The spread of at least one whole number."""
        sd = math.sqrt(max(self.count * self._squares - self._parts**2, 0)) / self.count / PARTS
        return Spread(self.total / self.count, sd, int(self._min), int(self._max))

    def mean(self) -> Estimate | None:
        """The mean, with Student's interval over the deals."""
        if not self.count:
            return None
        mean, margin = self.total / self.count, self._margin()
        if margin is None:
            return Estimate(mean, None, None)
        return Estimate(mean, mean - margin, mean + margin)

    def rate(self) -> Estimate | None:
        """The mean of shares, with Wilson's interval for as many games as the deals are worth."""
        if not self.count:
            return None
        rate, margin = self.total / self.count, self._margin()
        if margin is None:
            return Estimate(rate, None, None)
        # A deal is worth at least one game, and at most all of its games. If all were won or all
        # lost, nothing shows that it is worth more than one.
        spread, games = rate * (1 - rate), self._by_deal()[0].effective
        if spread:
            games = min(max(spread * (Z / margin) ** 2 if margin else math.inf, games), self.count)
        return wilson(rate, games)

    def variance(self) -> tuple[DealSizes, float]:
        """The deals, and the sum of the squares of what each moves the mean by."""
        (sizes, totals, products), count, parts = self._by_deal(), self.count, self._parts
        residuals = totals * count**2 - 2 * parts * products * count + parts**2 * sizes.squares
        return sizes, max(residuals, 0) / count**4 / PARTS**2

    def _by_deal(self) -> tuple[DealSizes, int, int]:
        return (
            self._sizes.plus(self._deal_count),
            self._totals_squared + self._deal_parts**2,
            self._products + self._deal_parts * self._deal_count,
        )

    def _margin(self) -> float | None:
        """Half the width of Student's interval."""
        sizes, variance = self.variance()
        return sizes.margin(variance)


def wilson(rate: float, games: float) -> Estimate:
    """A rate with Wilson's interval for so many independent games."""
    pull = Z**2 / games
    centre = (rate + pull / 2) / (1 + pull)
    margin = Z * math.sqrt(rate * (1 - rate) / games + pull / (4 * games)) / (1 + pull)
    low, high = max(centre - margin, 0.0), min(centre + margin, 1.0)
    return Estimate(rate, min(low, rate), max(high, rate))


class Sums:
    """The wins and the scores of one seat, bot or Experiment."""

    def __init__(self) -> None:
        self.wins, self.scores = Sample(), Sample()
