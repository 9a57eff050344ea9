"""Exchanges lines with a child process, without ever waiting past a deadline."""

import io
import os
import select
import subprocess
import sys
import threading
from queue import Empty, SimpleQueue
from time import monotonic
from typing import Protocol

from nucleum.util.files import MIB

MAX_REPLY = MIB
_CHUNK = 1 << 16


class Pipes(Protocol):
    """The standard input and output of a process that was started with `bufsize=0`."""

    def exchange(self, line: bytes, seconds: float, answered: bool) -> bytes:
        """Sends a line and gives the next that comes back, or an empty line if none is due.

        The reply lacks its newline if a pipe was closed or it is longer than `MAX_REPLY`. Raises
        `TimeoutError` once the time is up.
        """

    def end_input(self) -> None:
        """Tells the process that no more lines come."""

    def close(self) -> None:
        """Frees both pipes, once the process is dead."""


class ThreadedPipes:
    """A thread does the reading and writing, since Windows cannot wait on a pipe with a limit."""

    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        self._requests: SimpleQueue[tuple[bytes, bool] | None] = SimpleQueue()
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self._serve, args=[process], daemon=True).start()

    def exchange(self, line: bytes, seconds: float, answered: bool) -> bytes:
        self._requests.put((line, answered))
        try:
            return self._replies.get(timeout=seconds)
        except Empty:
            raise TimeoutError from None

    def end_input(self) -> None:
        self._requests.put(None)

    close = end_input

    def _serve(self, process: subprocess.Popen[bytes]) -> None:
        assert isinstance(process.stdin, io.FileIO) and isinstance(process.stdout, io.FileIO)
        stdin = io.BufferedWriter(process.stdin)
        # Closing the raw pipe drops what a dead process has not read.
        with io.BufferedReader(process.stdout) as stdout, stdin.raw:
            for line, answered in iter(self._requests.get, None):
                try:
                    stdin.write(line)
                    stdin.flush()
                    self._replies.put(stdout.readline(MAX_REPLY + 1) if answered else b"\n")
                except OSError:
                    self._replies.put(b"")
            stdin.raw.close()
            process.wait()


if sys.platform == "win32":
    SystemPipes = ThreadedPipes
else:

    class SystemPipes:
        """The caller waits on the pipes itself, which saves two switches of thread for a line."""

        def __init__(self, process: subprocess.Popen[bytes]) -> None:
            assert process.stdin and process.stdout
            self._stdin, self._stdout, self._unread = process.stdin, process.stdout, b""
            self._writable, self._readable = select.poll(), select.poll()
            self._writable.register(self._stdin, select.POLLOUT)
            self._readable.register(self._stdout, select.POLLIN)
            os.set_blocking(self._stdin.fileno(), False)

        def exchange(self, line: bytes, seconds: float, answered: bool) -> bytes:
            deadline, unsent = monotonic() + seconds, memoryview(line)
            try:
                # A full pipe takes nothing, and `write` then gives None.
                while unsent := unsent[self._stdin.write(unsent) or 0 :]:
                    _wait(self._writable, deadline)
            except BrokenPipeError:
                return b""
            return self._next_line(deadline) if answered else b"\n"

        def end_input(self) -> None:
            self._stdin.close()

        def close(self) -> None:
            self._stdin.close()
            self._stdout.close()

        def _next_line(self, deadline: float) -> bytes:
            parts, size = [self._unread], len(self._unread)
            while b"\n" not in parts[-1] and size <= MAX_REPLY:
                _wait(self._readable, deadline)
                if not (part := self._stdout.read(min(_CHUNK, MAX_REPLY + 1 - size))):
                    break
                parts.append(part)
                size += len(part)
            line, newline, self._unread = b"".join(parts).partition(b"\n")
            return line + newline

    def _wait(pipe: "select.poll", deadline: float) -> None:
        if not pipe.poll(max(deadline - monotonic(), 0) * 1000):
            raise TimeoutError
