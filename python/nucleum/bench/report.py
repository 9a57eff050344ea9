"""Samples as data and as a table, with the machine that they come from."""

import os
import platform
import statistics
from collections.abc import Iterable, Sequence
from contextlib import suppress
from importlib import metadata
from pathlib import Path
from typing import Any

from nucleum.bench.timing import Case, Sample, Samples
from nucleum.engine import native
from nucleum.util.text import counted

_AMOUNTS = ((1e6, " M"), (1e3, " k"), (1, ""))
_TIMES = ((1, " s"), (1e-3, " ms"), (1e-6, " us"), (1e-9, " ns"))


def machine() -> dict[str, Any]:
    processor = platform.processor() or platform.machine()
    with suppress(OSError):
        for line in Path("/proc/cpuinfo").read_text().splitlines():
            if line.startswith("model name"):
                processor = line.partition(":")[2].strip()
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    system = f"{platform.system()} {platform.machine()}"
    return {"processor": processor, "cores": cores or 1, "system": system}


def versions() -> dict[str, str]:
    packages = {name: metadata.version(name) for name in ("nucleum", "numpy")}
    return packages | {"Python": platform.python_version()}


def setting(hardware: dict[str, Any], software: dict[str, str]) -> list[str]:
    return [
        f"{hardware['processor']}, {counted(hardware['cores'], 'core')}, {hardware['system']}",
        ", ".join(f"{name} {version}" for name, version in software.items()),
    ]


def figure(values: Iterable[float]) -> dict[str, Any]:
    """The median and the extremes of a value from each round, and the values themselves."""
    each = list(values)
    return {"median": statistics.median(each), "low": min(each), "high": max(each), "rounds": each}


def run_data(cases: Sequence[Case], samples: Samples, seconds: float) -> dict[str, Any]:
    """What `--json` gives, and what the text is made from."""
    return {
        "machine": machine(),
        "versions": versions(),
        "rounds": len(samples[cases[0].name]),
        "seconds": seconds,
        "state_bytes": native.STATE_SIZE,
        "cases": {case.name: _case_data(case, samples[case.name]) for case in cases},
    }


def _case_data(case: Case, samples: list[Sample]) -> dict[str, Any]:
    data = {"title": case.title, "unit": case.unit, "per_second": figure(s.rate for s in samples)}
    if case.as_time:
        data["seconds_each"] = figure(1 / s.rate for s in samples)
    if samples[0].done.turns:
        data["turns_per_second"] = figure(s.done.turns / s.seconds for s in samples)
    if samples[0].done.games:
        data["games_per_second"] = figure(s.done.games / s.seconds for s in samples)
    return data


def heading(data: dict[str, Any]) -> list[str]:
    return [
        *setting(data["machine"], data["versions"]),
        f"Median (lowest-highest) of {counted(data['rounds'], 'round')} of {data['seconds']:g} s",
        f"A state is {data['state_bytes']:,} bytes",
    ]


def rows(data: dict[str, Any]) -> list[list[str]]:
    table = [["case", "work", "a second, or time", "turns a second", "games a second"]]
    for name, case in data["cases"].items():
        each = case.get("seconds_each")
        speed = spread_text(each, time=True) if each else spread_text(case["per_second"])
        others = (case.get(key) for key in ("turns_per_second", "games_per_second"))
        table.append([name, case["title"], speed, *(spread_text(o) if o else "" for o in others)])
    return table


def aligned(table: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in table]


def spread_text(values: dict[str, Any], *, time: bool = False) -> str:
    """As "12.3 M (11.9-12.8)": all three on the median's scale, which has three digits."""
    scales = _TIMES if time else _AMOUNTS
    size, suffix = next((scale for scale in scales if values["median"] >= scale[0]), scales[-1])
    median, low, high = (values[key] / size for key in ("median", "low", "high"))
    places = 2 if median < 10 else 1 if median < 100 else 0
    return f"{median:.{places}f}{suffix} ({low:.{places}f}-{high:.{places}f})"
