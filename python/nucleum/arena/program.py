"""A child process that exchanges lines under a deadline, and that never outlives this one."""

import contextlib
import os
import select
import signal
import subprocess
import time
from collections.abc import Sequence
from subprocess import DEVNULL, PIPE

from nucleum.arena.results import Fault
from nucleum.util.files import MIB
from nucleum.util.spelling import shorten

MAX_REPLY = MIB
_GRACE = 1

# The guard's input ends however this process does, even by kill -9. It then kills its group.
_GUARD = ("/bin/sh", "-c", f"read _; sleep {_GRACE}; kill -s KILL 0")


class Program:
    def __init__(self, command: Sequence[str], folder: str | None) -> None:
        self._unread = b""
        self._guard = subprocess.Popen(
            _GUARD, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, process_group=0
        )
        try:
            self._process = subprocess.Popen(
                command,
                bufsize=0,
                stdin=PIPE,
                stdout=PIPE,
                cwd=folder,
                # Otherwise a Python bot's sets have another order in each process.
                env={"PYTHONHASHSEED": "0", **os.environ},
                process_group=self._guard.pid,
            )
        except OSError as error:
            with self._guard:
                self._guard.kill()
            raise Fault("died", f"cannot run {shorten(command[0])}: {error.strerror}") from None
        assert self._process.stdin and self._process.stdout
        self._input, self._output = self._process.stdin, self._process.stdout
        os.set_blocking(self._input.fileno(), False)

    def ask(self, line: bytes, seconds: float) -> bytes:
        """Sends a line and reads one back. Raises `Fault` if that fails or takes too long."""
        deadline = time.monotonic() + seconds
        self.tell(line, seconds)
        while b"\n" not in self._unread:
            if len(self._unread) > MAX_REPLY:
                raise Fault("protocol", f"its reply is longer than {MAX_REPLY // MIB} MiB")
            self._wait(self._output.fileno(), select.POLLIN, deadline, seconds)
            if not (data := os.read(self._output.fileno(), 1 << 16)):
                raise self._death()
            self._unread += data
        reply, _, self._unread = self._unread.partition(b"\n")
        return reply

    def tell(self, line: bytes, seconds: float) -> None:
        deadline, rest = time.monotonic() + seconds, line + b"\n"
        while rest:
            try:
                rest = rest[os.write(self._input.fileno(), rest) :]
            except BlockingIOError:
                self._wait(self._input.fileno(), select.POLLOUT, deadline, seconds)
            except BrokenPipeError:
                raise self._death() from None

    def processor_seconds(self) -> float | None:
        """What it and all its descendants have used so far; None if the system does not tell."""
        import psutil  # Slow to load, and built-in bots need none.

        total = None
        with contextlib.suppress(psutil.Error):
            root = psutil.Process(self._process.pid)
            for process in (root, *root.children(recursive=True)):
                with contextlib.suppress(psutil.NoSuchProcess):
                    used = process.cpu_times()
                    ended_children = used.children_user + used.children_system
                    total = (total or 0.0) + used.user + used.system + ended_children
            return total
        return None

    def close(self) -> None:
        """Ends its input, and gives it a moment to finish."""
        self._input.close()
        try:
            self._status()
        finally:
            self.kill()

    def kill(self) -> None:
        """Kills it with all that it started."""
        with self._guard, self._process:
            # The group keeps its number until the guard is reaped.
            if self._guard.returncode is None:
                with contextlib.suppress(ProcessLookupError, PermissionError):
                    os.killpg(self._guard.pid, signal.SIGKILL)
            self._process.kill()

    def _wait(self, descriptor: int, event: int, deadline: float, seconds: float) -> None:
        poll = select.poll()
        poll.register(descriptor, event)
        if not poll.poll(max(deadline - time.monotonic(), 0) * 1000):
            # A child of the bot may be holding the pipe open.
            if self._process.poll() is not None:
                raise self._death()
            raise Fault("timeout", f"no answer within {seconds:g} s")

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
