"""The Baron's account of itself, which it gives only while someone listens."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from nucleum.formats.results import BaronStep


class Notes:
    def __init__(self) -> None:
        self.entries: list[tuple[int, str, str | None]] = []
        self._awaited: str | None = None

    def drew(self, seat: int, words: str, result: object) -> None:
        """Note a roll or a card once: when it is first there, after it was missing."""
        if result is None:
            self._awaited = words
        elif self._awaited == words:
            self._awaited = None
            self.entries.append((seat, f"{words} {result}", None))

    def take(self, after: int) -> list[BaronStep]:
        """The steps since the last call."""
        entries, self.entries = self.entries, []
        return [BaronStep(after, *entry) for entry in entries]


LISTENER: ContextVar[Notes | None] = ContextVar("listener", default=None)


@contextmanager
def listening() -> Iterator[Notes]:
    """Collects the notes of every Baron that acts in this thread meanwhile."""
    notes = Notes()
    token = LISTENER.set(notes)
    try:
        yield notes
    finally:
        LISTENER.reset(token)
