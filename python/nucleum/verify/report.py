"""The result of a comparison."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from nucleum.verify.cases import Difference
from nucleum.verify.coverage import Item

_WIDTH = 100


@dataclass
class Report:
    """What `compare` played and exercised, and the first difference, if it found one."""

    games: Counter[int] = field(default_factory=Counter)
    """Whole games from the setup, by player count."""
    positions: int = 0
    """Generated positions from which play went on."""
    decisions: int = 0
    """Decisions and chance nodes at which the engines were compared."""
    queried: int = 0
    """Those at which networks and `energize_options` were compared too."""
    probed: int = 0
    """Those at which every id was tried."""
    exercised: Counter[Item] = field(default_factory=Counter)
    expected: set[Item] = field(default_factory=set)
    difference: Difference | None = None

    @property
    def missing(self) -> list[Item]:
        """What is in the game but was never exercised."""
        return sorted(self.expected - self.exercised.keys())

    def add(self, other: Report) -> None:
        self.games += other.games
        self.positions += other.positions
        self.decisions += other.decisions
        self.queried += other.queried
        self.probed += other.probed
        self.exercised += other.exercised
        self.expected |= other.expected
        self.difference = self.difference or other.difference

    def coverage(self) -> dict[str, dict[str, int]]:
        """How often each thing was exercised, by category and name."""
        counts: dict[str, dict[str, int]] = {}
        for category, name in sorted(self.expected | self.exercised.keys()):
            counts.setdefault(category, {})[name] = self.exercised[category, name]
        return counts

    def to_dict(self) -> dict[str, Any]:
        """The report as JSON-ready data."""
        return {
            "games": {str(players): count for players, count in sorted(self.games.items())},
            "positions": self.positions,
            "decisions": self.decisions,
            "queried": self.queried,
            "probed": self.probed,
            "coverage": self.coverage(),
            "missing": [list(item) for item in self.missing],
            "difference": self.difference and self.difference.to_dict(),
        }

    def __str__(self) -> str:
        if self.difference:
            return f"{self._totals()}\nThe engines differ.\n{self.difference}"
        lines: list[str] = []
        for category, counts in self.coverage().items():
            lines += _wrapped(category, [f"{name} {count}" for name, count in counts.items()])
        if missing := [" ".join(item) for item in self.missing]:
            lines += ["", *_wrapped("never exercised", missing)]
        verdict = "No difference." if missing else "No difference, and everything was exercised."
        return "\n".join([*lines, "", self._totals(), verdict])

    def _totals(self) -> str:
        counts = ", ".join(
            f"{n:,} solo" if players == 1 else f"{n:,} with {players} players"
            for players, n in sorted(self.games.items())
        )
        return (
            f"Whole games: {counts or 0}. Generated positions: {self.positions:,}.\n"
            f"Decisions compared: {self.decisions:,}; {self.queried:,} with networks and "
            f"Energize options, {self.probed:,} with every id."
        )


def _wrapped(title: str, labels: list[str]) -> Iterator[str]:
    line = f"{title:<16}"
    for label in labels:
        if len(line) + len(label) + 2 > _WIDTH:
            yield line
            line = " " * 16
        line += f" {label},"
    yield line.removesuffix(",")
