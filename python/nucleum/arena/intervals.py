"""Means with 95% confidence intervals, for games that share deals.

Games on one deal are not independent, so the variance is taken between deals.
"""

import math
from statistics import NormalDist

import msgspec

_Z = NormalDist().inv_cdf(0.975)
_FEW_DEGREES = (12.706, 4.303, 3.182, 2.776)


class Estimate(msgspec.Struct, frozen=True):
    """A mean and its 95% interval. A score from one deal has no interval."""

    mean: float
    low: float | None
    high: float | None


class Sample:
    """Running sums of values that arrive deal by deal."""

    def __init__(self) -> None:
        self.count, self.total = 0, 0.0
        self._deals, self._deal = 0, -1
        self._deal_count, self._deal_total = 0, 0.0
        # Over the deals before the present one.
        self._totals_squared = self._products = self._counts_squared = 0.0

    def add(self, deal: int, value: float) -> None:
        if deal != self._deal:
            self._totals_squared, self._products, self._counts_squared = self._squares()
            self._deal, self._deal_count, self._deal_total = deal, 0, 0.0
            self._deals += 1
        self.count += 1
        self.total += value
        self._deal_count += 1
        self._deal_total += value

    def mean(self) -> Estimate | None:
        """With Student's interval."""
        if not self.count:
            return None
        mean = self.total / self.count
        if self._deals < 2:
            return Estimate(mean, None, None)
        margin = _student(self._deals - 1) * math.sqrt(self._variance())
        return Estimate(mean, mean - margin, mean + margin)

    def rate(self) -> Estimate | None:
        """With Wilson's interval, on fewer games where the deals make results alike."""
        if not self.count:
            return None
        rate, games = min(self.total / self.count, 1.0), float(self.count)
        spread = rate * (1 - rate)
        if self._deals > 1 and spread and (variance := self._variance()):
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

    def _variance(self) -> float:
        """Of the mean."""
        mean, (totals, products, counts) = self.total / self.count, self._squares()
        residuals = max(totals - 2 * mean * products + mean**2 * counts, 0.0)
        return residuals / self.count**2 * self._deals / (self._deals - 1)


def _student(degrees: int) -> float:
    """The 97.5% point of Student's t, by its Cornish-Fisher series: within 0.2%."""
    if degrees <= len(_FEW_DEGREES):
        return _FEW_DEGREES[degrees - 1]
    return (
        _Z
        + (_Z**3 + _Z) / (4 * degrees)
        + (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * degrees**2)
        + (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / (384 * degrees**3)
    )
