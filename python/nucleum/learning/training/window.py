"""The recent positions that a network learns from."""

from collections import deque
from collections.abc import Iterable

import numpy as np

from nucleum.learning.training.games import Lessons

MOST_ROWS = 1_500_000
"""A row is one seat of a position, and takes 800 bytes."""


class Window:
    """The last generations' lessons, by their number of seats."""

    def __init__(self) -> None:
        self._generations: deque[dict[int, Lessons]] = deque()

    def __len__(self) -> int:
        return len(self._generations)

    def add(self, played: Iterable[Lessons]) -> None:
        """Adds a generation, and drops the oldest ones that no longer fit."""
        by_seats: dict[int, list[Lessons]] = {}
        for lessons in played:
            by_seats.setdefault(lessons.scores.shape[1], []).append(lessons)
        self._generations.append({seats: _join(parts) for seats, parts in by_seats.items()})
        while len(self) > 1 and self._rows() > MOST_ROWS:
            self._generations.popleft()

    def clear(self) -> None:
        self._generations.clear()

    def newest(self) -> dict[int, int]:
        """The positions of the last generation, by their number of seats."""
        return {seats: len(part.scores) for seats, part in self._generations[-1].items()}

    def sample(self, seats: int, size: int, random: np.random.Generator) -> Lessons:
        """So many positions, from each generation alike."""
        counts = random.multinomial(size, [1 / len(self)] * len(self))
        parts = []
        for generation, count in zip(self._generations, counts, strict=True):
            picks = random.integers(len(generation[seats].scores), size=count)
            parts.append(Lessons._make(array[picks] for array in generation[seats]))
        return _join(parts)

    def _rows(self) -> int:
        return sum(part.scores.size for each in self._generations for part in each.values())


def _join(parts: list[Lessons]) -> Lessons:
    return Lessons._make(map(np.concatenate, zip(*parts, strict=True)))
