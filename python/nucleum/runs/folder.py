"""A run's folder: its plan, and a lock that keeps a second run out."""

import errno
import re
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self

import msgspec

from nucleum.errors import InvalidOptions, naming_file
from nucleum.formats.positions import check_format
from nucleum.runs.digests import merged
from nucleum.runs.plan import VERSION, Plan
from nucleum.util.files import MIB, StrPath, convert, read_json, write_atomically

# Parquet readers pass over names that begin with an underscore or a dot.
PLAN = "_run.json"
_LOCK = ".lock"


class RunFolder:
    """Entering it reads the plan of a run to resume into `stored`, or checks that it is unused."""

    _results: tuple[str, ...] = ("games.jsonl", "shard-*.parquet", "records/game-*.json")

    def __init__(self, path: StrPath, kind: str, resume: bool) -> None:
        self.path, self._kind, self._resume = Path(path), kind, resume
        self.stored: Plan | None = None
        self._held = ExitStack()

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
        self._held.close()

    def begin(self, plan: Plan) -> None:
        """Writes the plan. A new run creates nothing before this."""
        if self.stored is None:
            self.path.mkdir(parents=True, exist_ok=True)
            self._take_lock()
            self._check_unused()
        else:
            # What a killed run was writing.
            for path in [*self.path.glob(".*.tmp"), *self.path.glob("records/.*.tmp")]:
                if re.fullmatch(r"\.[0-9a-f]{16}\.tmp", path.name):
                    path.unlink()
        self.write_plan(plan)

    def write_plan(self, plan: Plan) -> None:
        text = msgspec.json.format(msgspec.json.encode(plan), indent=1)
        write_atomically(self.path / PLAN, text + b"\n")

    def _check_unused(self) -> None:
        if (self.path / PLAN).exists():
            raise InvalidOptions(
                f"{self.path} already holds a run: resume it, or use another folder"
            )
        for pattern in self._results:
            if found := next(self.path.glob(pattern), None):
                raise InvalidOptions(f"{found} belongs to no run, as {PLAN} is missing; move it")

    def _read_plan(self) -> Plan:
        data = plan_data(self.path)
        with naming_file(self.path / PLAN):
            check_format(data, self._kind, VERSION)
            return convert(data, Plan)

    def _take_lock(self) -> None:
        from filelock import FileLock, Timeout  # Slow to load, and many runs have no folder.

        try:
            # The system lets go of it when this process ends, however it ends. The file stays:
            # were it deleted, two runs could each lock a file of that name.
            self._held.enter_context(FileLock(self.path / _LOCK, timeout=0))
        except Timeout:
            raise InvalidOptions(f"{self.path} is in use by a run that is still going") from None


def plan_data(folder: Path) -> dict[str, Any]:
    """What a folder's plan holds, with its format not yet checked."""
    with naming_file(folder / PLAN):
        return convert(read_json(folder / PLAN, 16 * MIB), dict[str, Any])


def with_files_read(plan: Plan, found: Mapping[str, str], folder: RunFolder | None) -> Plan:
    """The plan with the digests of files that bots read in play. The folder keeps them too."""
    if (digests := merged(plan.digests, found)) != plan.digests:
        plan = msgspec.structs.replace(plan, digests=digests)
        if folder:
            folder.write_plan(plan)
    return plan
