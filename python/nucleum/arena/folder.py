"""A run's folder: its plan, and a lock that keeps a second run out."""

import errno
import re
from pathlib import Path
from typing import BinaryIO, Self

import msgspec

from nucleum.arena.plan import VERSION, Plan
from nucleum.errors import InvalidData, InvalidOptions, naming_file
from nucleum.formats.positions import check_format
from nucleum.util.files import MIB, StrPath, convert, read_text, write_atomically

# Parquet readers pass over names that begin with an underscore or a dot.
PLAN = "_run.json"
_LOCK = ".lock"
_RESULTS = ("games.jsonl", "shard-*.parquet", "records/game-*.json")


class RunFolder:
    """Nothing is created before `begin`."""

    def __init__(self, path: StrPath, kind: str, resume: bool) -> None:
        self.path, self._kind, self._resume = Path(path), kind, resume
        self.stored: Plan | None = None
        self._lock: BinaryIO | None = None

    def __enter__(self) -> Self:
        if self.path.exists() and not self.path.is_dir():
            raise OSError(errno.ENOTDIR, "is not a folder", str(self.path))
        if self._resume and (self.path / PLAN).exists():
            self.stored = self._read_plan()
            self._take_lock()
        else:
            self._check_unused()
        return self

    def __exit__(self, *_: object) -> None:
        if self._lock is not None:
            self._lock.close()

    def begin(self, plan: Plan) -> None:
        if self.stored is None:
            self.path.mkdir(parents=True, exist_ok=True)
            self._take_lock()
            self._check_unused()
        else:
            # What a killed run was writing.
            for path in [*self.path.glob(".*.tmp"), *self.path.glob("records/.*.tmp")]:
                if re.fullmatch(r"\.[0-9a-f]{16}\.tmp", path.name):
                    path.unlink()
        text = msgspec.json.format(msgspec.json.encode(plan), indent=1)
        write_atomically(self.path / PLAN, text + b"\n")

    def _check_unused(self) -> None:
        if (self.path / PLAN).exists():
            raise InvalidOptions(
                f"{self.path} already holds a run: resume it, or use another folder"
            )
        for pattern in _RESULTS:
            if found := next(self.path.glob(pattern), None):
                raise InvalidOptions(f"{found} belongs to no run, as {PLAN} is missing; move it")

    def _read_plan(self) -> Plan:
        file = self.path / PLAN
        text = read_text(file, 16 * MIB)
        try:
            with naming_file(file):
                data = msgspec.json.decode(text, type=dict[str, object])
                check_format(data, self._kind, VERSION)
                return convert(data, Plan)
        except (msgspec.DecodeError, RecursionError) as error:
            raise InvalidData(f"is not a JSON object ({error})", file=str(file)) from None

    def _take_lock(self) -> None:
        import fcntl

        lock = (self.path / _LOCK).open("ab")
        try:
            # The system lets go of it when this process ends, however it ends.
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            lock.close()
            raise InvalidOptions(f"{self.path} is in use by a run that is still going") from None
        self._lock = lock
