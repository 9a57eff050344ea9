"""Keeps the bots' processes between the games of one worker, since starting one is slow."""

import threading
from collections import defaultdict

from nucleum.arena.program import Program

# A cluster's worker is never told if the run's own process was killed.
_IDLE_SECONDS = 120

Key = tuple[str, str]
"""A run's token and a bot's name."""

_lock = threading.Lock()
_waiting: defaultdict[Key, dict[Program, threading.Timer]] = defaultdict(dict)


def take(key: Key) -> Program | None:
    with _lock:
        program = next(iter(_waiting.get(key, ())), None)
        return program if program and _remove(key, program) else None


def keep(key: Key, program: Program) -> None:
    timer = threading.Timer(_IDLE_SECONDS, _close, (key, program))
    timer.daemon = True
    with _lock:
        _waiting[key][program] = timer
    timer.start()


def clear(token: str) -> None:
    """Closes the processes of one run."""
    with _lock:
        ours = [(key, each) for key in _waiting if key[0] == token for each in _waiting[key]]
    for key, program in ours:
        _close(key, program)


def _close(key: Key, program: Program) -> None:
    with _lock:
        was_waiting = _remove(key, program)
    if was_waiting:
        program.close()


def _remove(key: Key, program: Program) -> bool:
    timer = _waiting[key].pop(program, None)
    if not _waiting[key]:
        del _waiting[key]
    if timer is not None:
        timer.cancel()
    return timer is not None
