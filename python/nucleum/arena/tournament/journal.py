"""`games.jsonl`: a line for each finished game, in the order in which they finished."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from nucleum.errors import InvalidData
from nucleum.runs.game_result import GameResult
from nucleum.util.files import MIB, convert, parse_json
from nucleum.util.spelling import shorten

_LONGEST_LINE = 16 * MIB


class Journal:
    """The finished games in a folder. Read them before appending."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "games.jsonl"
        self._whole_bytes = 0

    def read(self, take: Callable[[GameResult], None]) -> None:
        """Gives each game to `take`, which may refuse it with `InvalidData`. A copy is skipped."""
        if not self._path.exists():
            return
        self._whole_bytes = 0
        seen: dict[int, int] = {}

        def take_once(result: GameResult) -> None:
            seats = [(seat.bot, seat.score, seat.win) for seat in result.seats]
            course = hash((result.seed, *seats, *result.actions))
            if result.game not in seen:
                take(result)
            if seen.setdefault(result.game, course) != course:
                raise InvalidData(f"repeats game {result.game} with another result")

        with self._path.open("rb") as file:
            for number, line in enumerate(iter(lambda: file.readline(_LONGEST_LINE), b""), 1):
                if not line.endswith(b"\n") and len(line) < _LONGEST_LINE:
                    # A kill cut this one short, so its game is played again.
                    return
                try:
                    if line.strip():
                        take_once(convert(parse_json(line.decode("utf-8-sig")), GameResult))
                except ValueError as error:
                    cause = f"{shorten(_cause(error), 200)}; delete the line, and resume"
                    raise InvalidData(cause, f"line {number}", str(self._path)) from None
                self._whole_bytes += len(line)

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
            yield append
            os.fsync(file.fileno())


def _cause(error: ValueError) -> str:
    # A fault of syntax has the place "line 1", which counts within the line.
    return error.cause if isinstance(error, InvalidData) else str(error)
