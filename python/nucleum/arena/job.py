"""All that a worker needs in order to play any game of a run."""

import secrets
import sys
from pathlib import Path
from typing import Self

import msgspec

from nucleum.arena.plan import SELFPLAY, Plan


class Job(msgspec.Struct, frozen=True):
    """A plan, and where the caller finds its bots."""

    plan: Plan
    token: str
    """Tells this run's processes from those of others on the same worker."""
    folder: str
    import_folders: list[str]

    @classmethod
    def of(cls, plan: Plan) -> Self:
        folders = [str(Path(folder).absolute()) for folder in sys.path]
        return cls(plan, secrets.token_hex(8), str(Path.cwd()), folders)

    @property
    def wants_policies(self) -> bool:
        return self.plan.format == SELFPLAY

    def working_folder(self) -> str | None:
        """The caller's working folder, if this machine has it."""
        return self.folder if Path(self.folder).is_dir() else None
