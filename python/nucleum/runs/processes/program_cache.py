"""Keeps the bots' processes between the games of one worker, since starting one is slow."""

import threading
from time import monotonic
from weakref import WeakSet

from nucleum.runs.processes.program import Program

# A cluster's worker is never told if the run's own process was killed.
_IDLE_SECONDS = 120

Key = tuple[str, str]
"""A run's token and a bot's name."""

# Threads share this without a lock: whichever pops a program owns it.
_kept: dict[Program, tuple[Key, float]] = {}
_watched: WeakSet[Program] = WeakSet()


def keep(key: Key, program: Program) -> None:
    """Holds a process for the bot's next game, and closes it if none comes."""
    _kept[program] = key, monotonic()
    if program not in _watched:
        _watched.add(program)
        threading.Thread(target=_close_when_idle, args=[program], daemon=True).start()


def take(key: Key) -> Program | None:
    """A kept process of this bot, if there is one."""
    return next((p for p, (own, _) in _kept.copy().items() if own == key and _claim(p)), None)


def clear(token: str) -> None:
    """Closes the kept processes of one run."""
    for program, (key, _) in _kept.copy().items():
        if key[0] == token:
            _close(program)


def _close(program: Program) -> None:
    if _claim(program):
        program.close()


def _close_when_idle(program: Program) -> None:
    while not program.killed.wait(_IDLE_SECONDS / 10):
        if (entry := _kept.get(program)) and monotonic() - entry[1] >= _IDLE_SECONDS:
            _close(program)


def _claim(program: Program) -> bool:
    return _kept.pop(program, None) is not None
