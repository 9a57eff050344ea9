"""All that a worker needs in order to play any game of a run."""

import secrets
import sys
from collections import deque
from pathlib import Path
from typing import Self

import msgspec

from nucleum.arena.fingerprint import check_machine, fingerprint
from nucleum.arena.plan import SELFPLAY, Plan

# The tokens of the latest runs that this process has been checked for.
_checked: deque[str] = deque(maxlen=64)


class Job(msgspec.Struct, frozen=True):
    """A plan, and where the caller finds its bots."""

    plan: Plan
    token: str
    """Tells this run's processes from those of others on the same worker."""
    folder: str
    import_folders: list[str]
    fingerprint: dict[str, str]
    """Of the caller's rules, components and bots' files."""
    on_cluster: bool

    @classmethod
    def of(cls, plan: Plan, on_cluster: bool = False) -> Self:
        folders = [str(Path(folder).absolute()) for folder in sys.path]
        token = secrets.token_hex(8)
        _checked.append(token)
        return cls(plan, token, str(Path.cwd()), folders, fingerprint(plan, None), on_cluster)

    def check_worker(self) -> None:
        """Raises `InvalidOptions` unless this process plays as the caller would."""
        if self.token not in _checked:
            check_machine(self.plan, self.working_folder(), self.fingerprint)
            _checked.append(self.token)

    @property
    def wants_policies(self) -> bool:
        return self.plan.format == SELFPLAY

    def working_folder(self) -> str | None:
        """The caller's working folder, if this machine has it."""
        return self.folder if Path(self.folder).is_dir() else None
