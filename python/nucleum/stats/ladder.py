"""One player's Elo from paired games against opponents whose ratings are fixed.

The estimate is the rating at which the points that it took are those to expect. The interval holds
the ratings that a score test, with the deal as its unit, does not reject.
"""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence

import msgspec

from nucleum.stats.deal_sizes import Z

REACH = 300
"""How far beyond the outermost opponents a rating is still given. Odds there are 1 to 5.6."""

# The ratings that are searched lie within this of the opponents'.
_SEARCHED = 3000
# The precision is tested after every so many deals.
_STRIDE = 10
# Repeated looks would stop too many players at the edge of the reach, were there no clearance.
_CLEARANCE = 50


class Rating(msgspec.Struct, frozen=True):
    """A rating and its 95% interval. Beyond the ladder there is no `mean`, and only one end."""

    mean: int | None
    low: int | None
    high: int | None

    def __str__(self) -> str:
        if self.mean is not None:
            return f"{self.mean} ({self.low} to {self.high})"
        if self.high is not None:
            return f"under {self.high}"
        return "-" if self.low is None else f"over {self.low}"


class LadderTest:
    """Chooses each deal's opponent and when to stop. It takes deals in the order of their numbers.

    The first round has a deal against each opponent. Each later one doubles the deals, against the
    two opponents around the estimate so far, so all deals of a round can be played at once.
    """

    def __init__(self, ratings: Sequence[int], precision: float) -> None:
        self._ratings, self._precision = ratings, precision
        self._floor, self._ceiling = min(ratings) - REACH, max(ratings) + REACH
        self._opponents = list(range(len(ratings)))
        self._outcomes: Counter[tuple[int, float]] = Counter()
        self.deals = 0
        self.round_end = len(ratings)
        """The deals before this one have an opponent."""
        self.margin = math.inf
        """The longer side of the interval, when it was last tested."""
        self.is_beyond = False
        """Whether the whole interval lay well beyond the ladder's reach at the end of a round."""

    @property
    def is_precise(self) -> bool:
        return self.margin <= self._precision

    def opponent(self, deal: int) -> int:
        """For a deal of the present round, an index into the ratings."""
        return self._opponents[deal % len(self._opponents)]

    def add_deal(self, opponent: int, points: float) -> None:
        """Adds the points, from 0 to 2, of a deal's two games."""
        self._outcomes[opponent, points] += 1
        self.deals += 1
        if self.deals % _STRIDE and self.deals != self.round_end:
            return
        mean, low, high = self._fit()
        self.margin = max(high - mean, mean - low)
        if self.deals == self.round_end:
            # Each look at the bound adds to its risk, so there is only one in a round.
            self.is_beyond = max(self._floor - high, low - self._ceiling) > _CLEARANCE
            self._opponents = self._around(mean)
            self.round_end *= 2

    def rating(self) -> Rating:
        """Of the deals so far."""
        if not self.deals:
            return Rating(None, None, None)
        mean, low, high = self._fit()
        if mean < self._floor:
            return Rating(None, None, high)
        return Rating(None, low, None) if mean > self._ceiling else Rating(mean, low, high)

    def _around(self, rating: int) -> list[int]:
        order = sorted(range(len(self._ratings)), key=self._ratings.__getitem__)
        above = bisect_left(order, rating, key=self._ratings.__getitem__)
        return order[max(above - 1, 0) : above + 1]

    def _fit(self) -> tuple[int, int, int]:
        games: Counter[int] = Counter()
        for (opponent, _), deals in self._outcomes.items():
            games[opponent] += 2 * deals
        taken = sum(points * deals for (_, points), deals in self._outcomes.items())

        def moments(rating: float) -> tuple[float, float]:
            """The points to expect beyond those taken, and their variance in independent games."""
            surplus, variance = -taken, 0.0
            for opponent, count in games.items():
                chance = self._chance(rating, opponent)
                surplus += count * chance
                variance += count * chance * (1 - chance)
            return surplus, variance

        def z_score(rating: float) -> float:
            surplus, variance = moments(rating)
            return surplus / math.sqrt(variance)

        def solve(z: float) -> int:
            searched = range(min(self._ratings) - _SEARCHED, max(self._ratings) + _SEARCHED)
            return searched.start + bisect_left(searched, z, key=lambda each: z_score(each + 0.5))

        mean = solve(0)
        squares = sum(
            deals * (points - 2 * self._chance(mean, opponent)) ** 2
            for (opponent, points), deals in self._outcomes.items()
        )
        # A deal is worth one to two games, and counts as one until the results vary.
        design_effect = min(max((squares + 2) / (moments(mean)[1] + 1), 1), 2)
        limit = Z * math.sqrt(design_effect)
        return mean, solve(-limit), solve(limit)

    def _chance(self, rating: float, opponent: int) -> float:
        return 1 / (1 + math.pow(10, (self._ratings[opponent] - rating) / 400))
