"""All that a worker needs in order to play any game of a run."""

import secrets
import sys
from functools import lru_cache
from pathlib import Path
from typing import Self

import msgspec

from nucleum.errors import InvalidOptions
from nucleum.runs.digests import Machine
from nucleum.runs.plan import SELFPLAY, TABLES, Plan
from nucleum.util.version import __version__


class Job(msgspec.Struct, frozen=True):
    """A plan, and where the caller finds its bots."""

    plan: Plan
    token: str
    """Tells this run's processes from those of others on the same worker."""
    folder: str
    import_folders: list[str]
    on_cluster: bool

    @classmethod
    def of(cls, plan: Plan, on_cluster: bool = False) -> Self:
        """The plan keeps the digests that its run began with. A new one gets this machine's."""
        folders = [str(Path(folder).absolute()) for folder in sys.path]
        job = cls(plan, secrets.token_hex(8), str(Path.cwd()), folders, on_cluster)
        here = job.machine().digests()
        return job.with_digests({TABLES: here[TABLES]} if plan.digests else here)

    def with_digests(self, more: dict[str, str]) -> Self:
        """The job with those of these digests that its plan lacks."""
        plan = msgspec.structs.replace(self.plan, digests=more | self.plan.digests)
        return msgspec.structs.replace(self, plan=plan)

    def machine(self) -> Machine:
        """What this process has for the run."""
        if not (kept := _kept_for(self.token)):
            kept.append(Machine(self.plan, self.working_folder(), self.import_folders))
        return kept[0]

    def check_worker(self) -> None:
        """Raises `InvalidOptions` unless this process has all that the run began with."""
        if self.plan.nucleum != __version__:
            raise InvalidOptions(f"a worker has nucleum {__version__}, not {self.plan.nucleum}")
        self.machine().check(self.plan.digests)

    @property
    def wants_policies(self) -> bool:
        return self.plan.format == SELFPLAY

    def working_folder(self) -> str | None:
        """The caller's working folder, if this machine has it."""
        return self.folder if Path(self.folder).is_dir() else None


@lru_cache(maxsize=64)
def _kept_for(token: str) -> list[Machine]:
    return []
