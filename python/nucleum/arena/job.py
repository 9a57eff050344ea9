"""All that a worker needs in order to play any game of a run."""

import os
import secrets
import sys
from pathlib import Path
from typing import Self

import msgspec

from nucleum.arena.entrants import HOST
from nucleum.arena.plan import SELFPLAY, Plan
from nucleum.errors import InvalidOptions

GUARD_ADVICE = 'a script must start the run under `if __name__ == "__main__":`'


class Job(msgspec.Struct, frozen=True):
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
        """The caller's, if this machine has it."""
        return self.folder if Path(self.folder).is_dir() else None


def check_caller() -> None:
    if os.name != "posix":
        raise InvalidOptions("tournaments and self-play need Linux or macOS; on Windows, use WSL")
    # A script that holds its bot is run again to load that bot, and would multiply for ever.
    if getattr(getattr(sys.modules["__main__"], "__spec__", None), "name", None) == HOST:
        raise InvalidOptions(GUARD_ADVICE)
