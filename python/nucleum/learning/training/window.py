"""The replay buffer: the recent positions that a network learns from."""

from collections import Counter, deque
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nucleum.engine.expert import feature_names
from nucleum.learning.training.games import Examples, Samples

MAX_ROWS = 1_000_000
"""A row is one seat of a position, and takes 1.2 kB."""
MAX_EXAMPLES = 100_000
"""An example takes 2.4 kB."""

_Starts = NDArray[np.int64]


class Window:
    """A ring of `capacity` rows. New positions overwrite the oldest as they arrive."""

    def __init__(self, capacity: int = MAX_ROWS) -> None:
        self._capacity, self._written = capacity, 0
        # The system provides the memory only as the rows are written.
        self._columns: tuple[NDArray[Any], ...] = (
            np.empty((capacity, len(feature_names())), np.float16),
            *np.empty((3, capacity), np.float32),
        )
        # For each generation and number of seats: the first row of each position, unwrapped.
        self._generations: deque[dict[int, _Starts]] = deque()

    def __len__(self) -> int:
        return len(self._generations)

    def add(self, played: Iterable[Samples]) -> None:
        """Adds a generation, or its last positions if not all fit. Older ones are dropped whole."""
        parts: deque[tuple[int, _Starts]] = deque()
        for part in played:
            parts.append((part.scores.shape[1], self._write(part)))
            while parts[0][1][-1] < self._oldest_row():
                parts.popleft()
        by_seats: dict[int, list[_Starts]] = {}
        for seats, starts in parts:
            by_seats.setdefault(seats, []).append(starts[starts >= self._oldest_row()])
        self._generations.append({seats: np.concatenate(each) for seats, each in by_seats.items()})
        while min(starts[0] for starts in self._generations[0].values()) < self._oldest_row():
            self._generations.popleft()

    def clear(self) -> None:
        self._generations.clear()
        self._written = 0

    def newest(self) -> dict[int, int]:
        """The positions of the last generation, by their number of seats."""
        return {seats: len(starts) for seats, starts in self._generations[-1].items()}

    def positions(self) -> Counter[int]:
        """The positions of all generations, by their number of seats."""
        counts: Counter[int] = Counter()
        for generation in self._generations:
            counts.update({seats: len(starts) for seats, starts in generation.items()})
        return counts

    def sample(self, seats: int, size: int, random: np.random.Generator) -> Samples:
        """So many positions, with replacement, from each generation alike."""
        pools = [each[seats] for each in self._generations if seats in each]
        counts = random.multinomial(size, [1 / len(pools)] * len(pools))
        starts = np.concatenate([*map(random.choice, pools, counts)])
        rows = (starts[:, None] + np.arange(seats)) % self._capacity
        return Samples._make(column[rows] for column in self._columns)

    def _oldest_row(self) -> int:
        return self._written - self._capacity

    def _write(self, part: Samples) -> _Starts:
        rows = np.arange(part.scores.size).reshape(part.scores.shape) + self._written
        for column, values in zip(self._columns, part, strict=True):
            column[rows % self._capacity] = np.asarray(values)
        self._written += rows.size
        return rows[:, 0].copy()


class ExampleWindow:
    """A ring of the policy's last `capacity` examples."""

    def __init__(self, capacity: int = MAX_EXAMPLES) -> None:
        self._capacity, self._written = capacity, 0
        self._columns: list[NDArray[Any]] = []
        self.newest = 0
        """How many have come since this was last set to 0, up to the capacity."""

    def add(self, part: Examples) -> None:
        self._columns = self._columns or [
            np.empty((self._capacity, *values.shape[1:]), values.dtype) for values in part
        ]
        rows = np.arange(len(part.roots)) + self._written
        for column, values in zip(self._columns, part, strict=True):
            column[rows % self._capacity] = values
        self._written += len(rows)
        self.newest = min(self.newest + len(rows), self._capacity)

    def sample(self, size: int, random: np.random.Generator) -> Examples:
        """So many examples, with replacement."""
        rows = random.integers(min(self._written, self._capacity), size=size)
        return Examples._make(column[rows] for column in self._columns)
