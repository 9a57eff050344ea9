"""Reading runs, and watching their processes."""

import json
import time
from pathlib import Path

import psutil

_TIMES = ("seconds", "slowest", "seconds_per_move", "slowest_move")
_TIMES += ("processor_seconds", "processor_seconds_per_move")


def untimed(data):
    """JSON data without what depends on the clock."""
    if isinstance(data, dict):
        return {key: untimed(value) for key, value in data.items() if key not in _TIMES}
    return [untimed(value) for value in data] if isinstance(data, list) else data


def games_in(out):
    lines = (Path(out) / "games.jsonl").read_text().splitlines()
    return sorted((untimed(json.loads(line)) for line in lines), key=lambda game: game["game"])


def eventually(condition):
    """The condition's value once it is true. The deadline only keeps a failure from hanging."""
    deadline = time.monotonic() + 60
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return value


def waiting():
    """The process ids of each worker and bot that `Gated` holds up."""
    return [tuple(map(int, path.name.split("-")[1:])) for path in Path().glob("waiting-*")]


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
