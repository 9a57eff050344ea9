"""The events of a game, written down as they happen. docs/appendix/events.md specifies them."""

from bisect import bisect_left
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

import msgspec

from nucleum.editions.options import ChanceMode
from nucleum.formats.events import Event


class _Progress(NamedTuple):
    """How far a game has come. A clone may change whether its draws count as history."""

    choices: int = 0
    draws: int = 0

    def history_length(self, chance: ChanceMode) -> int:
        return self.choices + (self.draws if chance == "explicit" else 0)


@dataclass
class Journal:
    progress: _Progress = field(default_factory=_Progress)
    entries: list[tuple[_Progress, Event]] = field(default_factory=list)
    """Each event, with the progress from which `since` works out its index."""

    def add(self, event: Event) -> None:
        if event.kind == "choice":
            self.progress = _Progress(self.progress.choices + 1, self.progress.draws)
        elif event.kind == "draw":
            self.progress = _Progress(self.progress.choices, self.progress.draws + 1)
        self.entries.append((self.progress, event))

    def since(self, first: int, chance: ChanceMode) -> list[Event]:
        """The events whose index is at least `first`, in a game with this mode of chance."""

        def index(entry: tuple[_Progress, Event]) -> int:
            return max(0, entry[0].history_length(chance) - 1)

        wanted = self.entries[bisect_left(self.entries, first, key=index) :]
        return [msgspec.structs.replace(entry[1], index=index(entry)) for entry in wanted]

    def copy(self) -> Self:
        return replace(self, entries=list(self.entries))
