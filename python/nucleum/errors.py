"""The errors that the package raises."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

MAX_FAULTS = 100
"""The most that one error lists."""

_T = TypeVar("_T")


class NucleumError(Exception):
    """Base class of every error of this package. A call that fails changes nothing.

    `IllegalAction`, `InvalidOptions` and `InvalidData` are also a `ValueError`, and can be pickled.
    """


class IllegalAction(NucleumError, ValueError):
    """An action that is unknown or not legal now, or `undo` with no history.

    It says why, and what is legal.
    """


class InvalidOptions(NucleumError, ValueError):
    """A bad option or argument. It says which one, and what it may be."""


class FaultDetails(NamedTuple):
    """What the text of a fault says, as data."""

    path: tuple[str | int, ...] = ()
    """The keys and indices of its place."""
    unknown_name: str | None = None
    missing_fields: tuple[str, ...] = ()


class InvalidData(NucleumError, ValueError):
    """A record, position or component file that cannot be used.

    `cause`, `place` and `file` are those of the first fault. `faults` and the text have them all.
    """

    def __init__(
        self,
        cause: str,
        place: str | None = None,
        file: str | None = None,
        others: Iterable["InvalidData"] = (),
        details: FaultDetails | None = None,
    ) -> None:
        super().__init__(cause, place, file)
        self.cause = cause
        self.place = place
        self.file = file
        self.details = details or FaultDetails()
        self._others = tuple(others)

    def replace(self, **fields: Any) -> "InvalidData":
        """The first fault alone, with other values for these arguments of the constructor."""
        own: dict[str, Any] = {"cause": self.cause, "place": self.place, "file": self.file}
        own["details"] = self.details
        return InvalidData(**own | fields)

    @property
    def faults(self) -> tuple["InvalidData", ...]:
        """Each fault that was found, as an error of its own."""
        return (self.replace(), *self._others)

    def __str__(self) -> str:
        return "\n".join(": ".join(filter(None, (f.file, f.place, f.cause))) for f in self.faults)

    def under(self, place: str) -> "InvalidData":
        """The same error, for data that stands at `place` inside other data."""
        return together(
            f.replace(place=f"{place}.{f.place}" if f.place else place) for f in self.faults
        )


def together(errors: Iterable[InvalidData]) -> InvalidData:
    """One error with the faults of these, each once. There must be at least one."""
    distinct = {fault.args: fault for error in errors for fault in error.faults}
    first, *others = list(distinct.values())[:MAX_FAULTS]
    return first.replace(others=others)


def each_of(results: Iterable[Callable[[], _T]]) -> tuple[_T, ...]:
    """What these calls give. It goes on after `InvalidData`, and then raises all of them as one."""
    values: list[_T] = []
    errors: list[InvalidData] = []
    for result in results:
        try:
            values.append(result())
        except InvalidData as error:
            errors += error.faults
            if len(errors) >= MAX_FAULTS:
                break
    if errors:
        raise together(errors)
    return tuple(values)


@contextmanager
def naming_file(file: object | None) -> Iterator[None]:
    """Adds the file, if there is one, to any `InvalidData` raised inside."""
    try:
        yield
    except InvalidData as error:
        if file is None:
            raise
        raise together(f.replace(file=str(file)) for f in error.faults) from None
