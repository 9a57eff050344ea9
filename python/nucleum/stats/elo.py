"""Elo from a Bradley-Terry fit to all games at once, so that their order plays no part."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from nucleum.stats.deal_sizes import DealSizes, Z
from nucleum.stats.intervals import PARTS, Estimate

_ELO = 400 / math.log(10)

Meeting = tuple[str, str, float]
"""Two bots in one game, and the first one's share of the point between them."""

_Matrix = NDArray[np.float64]


class EloFit:
    """Who finished ahead of whom, deal by deal."""

    def __init__(self, names: Sequence[str]) -> None:
        self._index = {name: index for index, name in enumerate(names)}
        # Deals that came out alike are kept once, each as the bytes of its matrix of points.
        self._deals: Counter[bytes] = Counter()

    def add_deal(self, meetings: Iterable[Meeting]) -> None:
        """Adds all that happened on one deal."""
        points = np.zeros((len(self._index),) * 2, np.int32)
        for first, second, share in meetings:
            points[self._index[first], self._index[second]] += round(share * PARTS)
            points[self._index[second], self._index[first]] += round((1 - share) * PARTS)
        self._deals[points.tobytes()] += 1

    def ratings(self) -> tuple[str | None, dict[str, Estimate]]:
        """The anchor, and the Elo above it of each bot that has met another."""
        size, kinds = len(self._index), sorted(self._deals)
        deals = np.frombuffer(b"".join(kinds), np.int32).reshape(len(kinds), size, size) / PARTS
        met = np.flatnonzero((deals + deals.transpose(0, 2, 1)).any(axis=(0, 1)))
        if not met.size:
            return None, {}
        # Against a bot that won or lost every game, no Elo would have both ends of its interval.
        chain = _chains(deals.sum(axis=0))
        linked = (chain & chain.T).sum(axis=1)
        anchor = max(reversed(met), key=lambda bot: linked[bot])
        met = np.append(met[met != anchor], anchor)
        names = [list(self._index)[bot] for bot in met]
        repeats = np.array([self._deals[kind] for kind in kinds])
        return names[-1], dict(zip(names, _fit(deals[:, met][:, :, met], repeats), strict=True))


def _fit(deals: _Matrix, repeats: NDArray[np.int64]) -> list[Estimate]:
    """Each bot's Elo above the last. `deals[d, i, j]` is what i took from j on deal d."""
    points, size = np.tensordot(repeats, deals, 1), deals.shape[1]
    # One drawn game for each bot, spread over the others, keeps an unbeaten bot's Elo finite.
    padded = points + (1 - np.eye(size)) / (2 * (size - 1))
    strengths = _strengths(padded)
    chances = 1 / (1 + np.exp(strengths - strengths[:, None]))
    weights = (padded + padded.T) * chances * chances.T
    # What the covariance would be if every comparison were independent.
    covariance = np.linalg.inv((np.diag(weights.sum(axis=1)) - weights)[:-1, :-1])
    meetings = deals + deals.transpose(0, 2, 1)
    surprises = (deals - meetings * chances).sum(axis=2)[:, :-1]
    by_deal = repeats @ (surprises @ covariance) ** 2
    sizes = [_sizes(column, repeats) for column in meetings.sum(axis=2).T]
    chain = _chains(points)
    estimates = []
    for bot, elo in enumerate((strengths[:-1] * _ELO).tolist()):
        margin = min(sizes[bot], sizes[-1], key=lambda each: each.effective).margin(by_deal[bot])
        if margin is None:
            estimates.append(Estimate(elo, None, None))
            continue
        margin = _ELO * max(margin, Z * math.sqrt(covariance[bot, bot]))
        low, high = elo - margin, elo + margin
        estimates.append(
            Estimate(elo, low if chain[bot, -1] else None, high if chain[-1, bot] else None)
        )
    return [*estimates, Estimate(0.0, None, None)]


def _chains(points: _Matrix) -> NDArray[np.bool_]:
    """Whether a chain of bots, each of which took points from the next, leads from i to j."""
    return np.linalg.matrix_power((points > 0) | np.eye(len(points), dtype=bool), len(points))


def _strengths(points: _Matrix) -> _Matrix:
    """The logarithms of the likeliest strengths, with the last at 0."""
    if len(points) == 2:
        # The fit is then the odds themselves, which spares most runs a second of imports.
        return np.log([points[0, 1] / points[1, 0], 1])
    import choix

    fitted = choix.ilsr_pairwise_dense(points, max_iter=10_000)
    # Rounding lets bots with the same results tie.
    return np.asarray(np.round(fitted - fitted[-1], 7) + 0.0)


def _sizes(meetings: _Matrix, repeats: NDArray[np.int64]) -> DealSizes:
    sizes = DealSizes()
    for size, deals in zip(meetings.tolist(), repeats.tolist(), strict=True):
        sizes = sizes.plus(round(size), deals)
    return sizes
