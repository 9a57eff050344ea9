"""`games.jsonl`: a line for each finished game, in the order in which they finished."""

import os
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from nucleum.errors import InvalidData
from nucleum.runs.game_result import GameResult
from nucleum.util.files import MIB, T, convert, parse_json
from nucleum.util.spelling import shorten

_LONGEST_LINE = 16 * MIB


class Journal:
    """The finished games in a folder. Read them before appending."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "games.jsonl"
        self._whole_bytes, self._ends_line = 0, True

    def read(self, take: Callable[[GameResult], None]) -> None:
        """Gives each game to `take`, as `each` does."""
        deque(self.each(take), maxlen=0)

    def each(self, take: Callable[[GameResult], T]) -> Iterator[T]:
        """What `take` makes of each game but copies. It may refuse one with `InvalidData`."""
        if not self._path.exists():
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
                        result = convert(parse_json(line.decode("utf-8-sig")), GameResult)
                        if _is_new(result, seen):
                            yield take(result)
                except ValueError as error:
                    cause = f"{shorten(_cause(error), 200)}; delete the line, and resume"
                    raise InvalidData(cause, f"line {number}", str(self._path)) from None
                self._whole_bytes += len(line)
                self._ends_line = line.endswith(b"\n")

    @contextmanager
    def appending(self) -> Iterator[Callable[[GameResult], None]]:
        """Adds games after those that `read` found."""
        synced = time.monotonic()

        def append(result: GameResult) -> None:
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


def _is_new(result: GameResult, seen: dict[int, int]) -> bool:
    """Whether no earlier line has this game. `seen` keeps a hash of each."""
    seats = [(seat.bot, seat.score, seat.win) for seat in result.seats]
    course, new = hash((result.seed, *seats, *result.actions)), result.game not in seen
    if seen.setdefault(result.game, course) != course:
        raise InvalidData(f"repeats game {result.game} with another result")
    return new
