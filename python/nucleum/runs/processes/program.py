"""A child process that exchanges lines under a deadline, and that ends with this one."""

import contextlib
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Sequence
from subprocess import DEVNULL, PIPE
from typing import TYPE_CHECKING, Any

from nucleum.runs.game_result import Fault
from nucleum.runs.processes.pipes import MAX_REPLY, Pipes, SystemPipes
from nucleum.util.files import MIB
from nucleum.util.spelling import shorten

if TYPE_CHECKING:
    import psutil

_GRACE = 1
_HAS_GROUPS = os.name == "posix"
_NEW_GROUP_ON_WINDOWS = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)

# The guard's input ends however this process does, even by kill -9. It then kills its group.
_GUARD = ("/bin/sh", "-c", f"read _; sleep {_GRACE}; kill -s KILL 0")


class Program:
    """A running command, with all the processes that it starts."""

    def __init__(self, command: Sequence[str], folder: str | None) -> None:
        self.killed = threading.Event()
        self._guard = None
        self._known_pids: set[int] = set()
        self._known_family: list[psutil.Process] = []
        # In a group of its own, it does not get the terminal's Ctrl-C.
        group: dict[str, Any] = {"creationflags": _NEW_GROUP_ON_WINDOWS}
        if _HAS_GROUPS:
            self._guard = subprocess.Popen(
                _GUARD, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, process_group=0
            )
            group = {"process_group": self._guard.pid}
        # Otherwise a Python bot's sets have another order in each process or on a Dask worker.
        environment = os.environ | {"PYTHONHASHSEED": "0"}
        try:
            self._process = subprocess.Popen(
                command, bufsize=0, stdin=PIPE, stdout=PIPE, cwd=folder, env=environment, **group
            )
        except OSError as error:
            self._kill_group()
            raise Fault("died", f"cannot run {shorten(command[0])}: {error.strerror}") from None
        self._pipes: Pipes = SystemPipes(self._process)

    def ask(self, line: bytes, seconds: float, answered: bool = True) -> bytes:
        """Sends a line and reads one back. Raises `Fault` if that fails or takes too long."""
        try:
            reply = self._pipes.exchange(line + b"\n", seconds, answered)
        except TimeoutError:
            # A child of a dead bot may be holding the pipe open.
            if self._process.poll() is None:
                raise Fault("timeout", f"no answer within {seconds:g} s") from None
            reply = b""
        if reply.endswith(b"\n"):
            return reply[:-1]
        if len(reply) > MAX_REPLY:
            raise Fault("protocol", f"its reply is longer than {MAX_REPLY // MIB} MiB")
        raise self._death()

    def tell(self, line: bytes, seconds: float) -> None:
        """Sends a line that has no answer."""
        self.ask(line, seconds, answered=False)

    def processor_seconds(self) -> float | None:
        """What it and all its descendants have used so far; None if the system does not tell."""
        import psutil

        total = None
        for process in self._family():
            with contextlib.suppress(psutil.Error):
                used = process.cpu_times()
                ended_children = used.children_user + used.children_system
                total = (total or 0.0) + used.user + used.system + ended_children
        return total

    def close(self) -> None:
        """Ends its input, and gives it a moment to finish."""
        self._pipes.end_input()
        try:
            self._status()
        finally:
            self.kill()

    def kill(self) -> None:
        """Kills it with all that it started."""
        import psutil

        for process in self._family():
            with contextlib.suppress(psutil.Error):
                process.kill()
        self._kill_group()
        self._process.kill()
        self._process.wait()
        self._pipes.close()
        self.killed.set()

    def _family(self) -> list["psutil.Process"]:
        import psutil  # Slow to load, and built-in bots need none.

        # Once it has been reaped, its number may be another process's.
        with contextlib.suppress(psutil.Error):
            if self._process.returncode is None:
                # Finding children reads every process, so it waits until a new one has begun.
                if not (running := set(psutil.pids())) <= self._known_pids:
                    root = psutil.Process(self._process.pid)
                    self._known_family = [root, *root.children(recursive=True)]
                self._known_pids = running
                self._known_family = [each for each in self._known_family if each.pid in running]
                return self._known_family
        return []

    def _kill_group(self) -> None:
        """Reaches the orphans too. The group keeps its number until the guard is reaped."""
        if sys.platform != "win32" and self._guard and self._guard.returncode is None:
            with self._guard, contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self._guard.pid, signal.SIGKILL)

    def _status(self) -> int | None:
        with contextlib.suppress(subprocess.TimeoutExpired):
            return self._process.wait(_GRACE)
        return None

    def _death(self) -> Fault:
        status = self._status()
        if status is None:
            return Fault("died", "it closed its standard input or output")
        if status < 0:
            return Fault("died", f"killed by signal {-status} ({signal.strsignal(-status)})")
        return Fault("died", f"exited with status {status}")
