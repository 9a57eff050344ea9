"""The errors that the package raises."""

from collections.abc import Iterator
from contextlib import contextmanager


class NucleumError(Exception):
    """Base class of every error of this package."""


class IllegalAction(NucleumError, ValueError):
    """An action that is unknown, or not legal in this position."""


class InvalidOptions(NucleumError, ValueError):
    """Options or arguments that describe no game."""


class InvalidData(NucleumError, ValueError):
    """A record, position or component file that cannot be used."""

    def __init__(self, cause: str, place: str | None = None, file: str | None = None) -> None:
        super().__init__(cause, place, file)
        self.cause = cause
        self.place = place
        self.file = file

    def __str__(self) -> str:
        return ": ".join(part for part in (self.file, self.place, self.cause) if part)

    def under(self, place: str) -> "InvalidData":
        """The same error, for data that stands at `place` inside other data."""
        return InvalidData(self.cause, f"{place}.{self.place}" if self.place else place, self.file)


@contextmanager
def naming_file(file: object | None) -> Iterator[None]:
    """Adds the file, if there is one, to any `InvalidData` raised inside."""
    try:
        yield
    except InvalidData as error:
        if file is None:
            raise
        raise InvalidData(error.cause, error.place, str(file)) from None
