"""A test of which of two bots is stronger, which may be looked at after every deal.

It bets on each bot, deal by deal. Against an opponent that is no weaker, the chance that a stake
ever grows n times is at most 1 in n (Ville's inequality), however results are spread over a deal.
"""

import math
from collections.abc import Sequence
from statistics import fmean

import msgspec

# The stake is split evenly among bets of these fractions. Small ones find small differences.
_BETS = (0.9, 0.6, 0.35, 0.2, 0.1, 0.05, 0.025)


class Verdict(msgspec.Struct, frozen=True):
    """Where a sequential test stands."""

    stronger: str | None
    """None while neither bot has been shown stronger."""
    alpha: float
    """The most that the chance of naming one of two equal bots can be."""
    p_value: float
    """The lowest `alpha` at which the test would have stopped by now."""
    deals: int


class SequentialTest:
    """Takes whole deals in the order of their numbers, until `stronger` names a bot."""

    def __init__(self, names: Sequence[str], alpha: float) -> None:
        self.names, self._alpha = names, alpha
        self._log_stakes = [[0.0] * len(_BETS) for _ in names]
        self._p_value, self._deals = 1.0, 0
        self.stronger: str | None = None

    def add_lead(self, lead: float) -> None:
        """Adds a deal as the first bot's win rate on it, less the second's."""
        self._deals += 1
        for name, logs, own in zip(self.names, self._log_stakes, (lead, -lead), strict=True):
            logs[:] = [log + math.log1p(bet * own) for log, bet in zip(logs, _BETS, strict=True)]
            # Either bot may be named in error, so each gets half of alpha.
            self._p_value = min(self._p_value, 2 / max(fmean(map(math.exp, logs)), 2))
            if self.stronger is None and self._p_value <= self._alpha:
                self.stronger = name

    def verdict(self) -> Verdict:
        return Verdict(self.stronger, self._alpha, self._p_value, self._deals)
