"""A file such as `games.jsonl`: a line for each result, in the order in which they came."""

import os
import time
from collections import deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from nucleum.errors import InvalidData
from nucleum.runs.game_result import GameResult
from nucleum.util.files import MIB, T, convert, parse_json
from nucleum.util.spelling import shorten

_LONGEST_LINE = 16 * MIB

E = TypeVar("E")


class Journal(Generic[E]):
    """The results of one kind in a folder. Read them before appending.

    `identify` gives a result's number, and what a copy of it must repeat. A run without a folder
    has a journal that keeps nothing.
    """

    def __init__(
        self,
        folder: Path | None,
        noun: str,
        schema: type[E],
        identify: Callable[[E], tuple[int, Hashable]],
    ) -> None:
        self._path = folder and folder / f"{noun}s.jsonl"
        self._noun, self._schema, self._identify = noun, schema, identify
        self._whole_bytes, self._ends_line = 0, True

    def read(self, take: Callable[[E], None]) -> None:
        """Gives each result to `take`, as `each` does."""
        deque(self.each(take), maxlen=0)

    def each(self, take: Callable[[E], T]) -> Iterator[T]:
        """What `take` makes of each result but copies. It may refuse one with `InvalidData`."""
        if self._path is None or not self._path.exists():
            return
        self._whole_bytes = 0
        seen: dict[int, int] = {}
        with self._path.open("rb") as file:
            for number, line in enumerate(iter(lambda: file.readline(_LONGEST_LINE), b""), 1):
                if _is_cut_short(line):
                    # A kill did that, so its game is played again.
                    return
                try:
                    if line.strip():
                        result = convert(parse_json(line.decode("utf-8-sig")), self._schema)
                        if self._is_new(result, seen):
                            yield take(result)
                except ValueError as error:
                    cause = f"{shorten(_cause(error), 200)}; delete the line, and resume"
                    raise InvalidData(cause, f"line {number}", str(self._path)) from None
                self._whole_bytes += len(line)
                self._ends_line = line.endswith(b"\n")

    @contextmanager
    def appending(self) -> Iterator[Callable[[E], None]]:
        """Adds results after those that `read` found."""
        if self._path is None:
            yield lambda result: None
            return
        synced = time.monotonic()

        def append(result: E) -> None:
            nonlocal synced
            rest = msgspec.json.encode(result) + b"\n"
            try:
                while rest:
                    rest = rest[file.write(rest) :]
                # A written line outlives this process; only a power cut needs the slow step.
                if time.monotonic() > synced + 1:
                    os.fsync(file.fileno())
                    synced = time.monotonic()
            except OSError as error:
                raise OSError(error.errno, error.strerror, str(self._path)) from None

        with self._path.open("ab", buffering=0) as file:
            file.truncate(self._whole_bytes)
            file.write(b"" if self._ends_line else b"\n")
            yield append
            os.fsync(file.fileno())

    def _is_new(self, result: E, seen: dict[int, int]) -> bool:
        """Whether no earlier line has this result. `seen` keeps a hash of each."""
        number, course = self._identify(result)
        new = number not in seen
        if seen.setdefault(number, digest := hash(course)) != digest:
            raise InvalidData(f"repeats {self._noun} {number} with another result")
        return new


def game_journal(folder: Path | None) -> Journal[GameResult]:
    """`games.jsonl`."""
    return Journal(folder, "game", GameResult, _identify_game)


def _cause(error: ValueError) -> str:
    # A fault of syntax has the place "line 1", which counts within the line.
    return error.cause if isinstance(error, InvalidData) else str(error)


def _is_cut_short(line: bytes) -> bool:
    """An editor may drop the last line's end, which leaves its game whole."""
    if line.endswith(b"\n") or len(line) >= _LONGEST_LINE:
        return False
    try:
        parse_json(line.decode("utf-8-sig"))
    except ValueError:
        return True
    return False


def _identify_game(result: GameResult) -> tuple[int, Hashable]:
    seats = [(seat.bot, seat.score, seat.win) for seat in result.seats]
    return result.game, (result.seed, *seats, *result.actions)
