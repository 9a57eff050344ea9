"""Every call that users put in a loop, beside an installed release. Run `make bench-interfaces`.

Each workload of benches/workloads gets a process for each build, and the two take turns. A figure
is processor time with that of child processes, unless the workload's name ends in "threads" or
"thread": those compare clock times.
"""

import argparse
import inspect
import json
import os
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[1]
LARGE = 10


class Workload(NamedTuple):
    path: str
    title: str
    target: float | None


class Sample(NamedTuple):
    seconds: float
    """For one unit of work."""
    megabytes: float
    """The most that the process has held."""


def workloads() -> Iterator[Workload]:
    for file in sorted((ROOT / "benches" / "workloads").glob("[a-z]*.py")):
        module = import_module(f"benches.workloads.{file.stem}")
        for name, member in vars(module).items():
            if (
                inspect.isfunction(member)
                and inspect.getmodule(member) is module
                and name[0] != "_"
            ):
                yield Workload(f"{file.stem}.{name}", member.__doc__, module.TARGETS.get(name))


def processor_seconds() -> float:
    """Of this process, and of its children whether or not they still run."""
    import psutil

    ended = resource.getrusage(resource.RUSAGE_CHILDREN)
    running = sum(sum(child.cpu_times()[:4]) for child in psutil.Process().children(True))
    return running + ended.ru_utime + ended.ru_stime + time.process_time()


def serve(path: str, size: int) -> None:
    """Does the work once for each line of input, and prints its `Sample`."""
    module, name = path.split(".")
    clock = time.perf_counter if name.endswith(("thread", "threads")) else processor_seconds
    work = getattr(import_module(f"benches.workloads.{module}"), name)(size)
    work()
    idle = statistics.median(-(clock() - clock()) for _ in range(5))
    for _ in sys.stdin:
        began, units, ended = clock(), work(), clock()
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(json.dumps(Sample((ended - began - idle) / units, peak)), flush=True)


def measure(path: str, builds: list[Path | None], size: int, rounds: int) -> list[list[Sample]]:
    """The samples of each build: none for a release that lacks the call. None is this build."""
    samples: list[list[Sample]] = [[] for _ in builds]
    with ExitStack() as stack:
        workers = [stack.enter_context(start(path, build, size)) for build in builds]
        for _ in range(rounds):
            for worker, own in zip(workers, samples, strict=True):
                if reply := ask(worker):
                    own.append(Sample(*json.loads(reply)))
    return samples


def start(path: str, build: Path | None, size: int) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-m", "benches.interfaces", "--serve", path, str(size)],
        bufsize=0,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=build and subprocess.DEVNULL,
        cwd=ROOT,
        env=os.environ | ({"PYTHONPATH": str(build.resolve())} if build else {}),
    )


def ask(worker: subprocess.Popen[bytes]) -> bytes:
    try:
        worker.stdin.write(b"\n")
    except BrokenPipeError:
        return b""
    # A library may greet on standard output as it loads.
    return next((line for line in worker.stdout if line.startswith(b"[")), b"")


def row(workload: Workload, release: Path, rounds: int, large: bool) -> list[str]:
    ours, theirs = measure(workload.path, [None, release], 1, rounds)
    if not ours:
        sys.exit(f"{workload.path} failed")
    seconds = statistics.median(sample.seconds for sample in ours)
    ratios = [old.seconds / new.seconds for new, old in zip(ours, theirs, strict=False)]
    spread = ratios and f"{statistics.median(ratios):.2f} ({min(ratios):.2f}-{max(ratios):.2f})"
    cells = [workload.title, f"{seconds * 1e6:,.2f}", spread or "new", f"{workload.target or ''}"]
    if large:
        ((big,),) = measure(workload.path, [None], LARGE, 1)
        memory = f"{ours[-1].megabytes:.0f} to {big.megabytes:.0f}"
        cells += [f"{big.seconds / seconds:.2f}", memory]
    return cells


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", type=Path, help="a folder that the release is installed in")
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--only", nargs="+", default=[""], help="parts of the workloads' names")
    parser.add_argument("--small", action="store_true", help="leave out ten times the size")
    arguments = parser.parse_args()
    if not (arguments.release / "nucleum").is_dir():
        parser.error(f"nucleum is not installed in {arguments.release}")
    head = ["work", "µs", "times as fast as the release", "target"]
    head += [] if arguments.small else [f"time a unit at {LARGE}x", f"MB at 1x and {LARGE}x"]
    print(f"| {' | '.join(head)} |\n{'|---' * len(head)}|")
    for workload in workloads():
        if any(part in workload.path for part in arguments.only):
            cells = row(workload, arguments.release, arguments.rounds, not arguments.small)
            print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--serve"]:
        serve(sys.argv[2], int(sys.argv[3]))
    else:
        main()
