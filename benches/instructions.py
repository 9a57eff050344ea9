"""Instructions per decision under callgrind, which do not depend on the machine's load.

Run `make bench-instructions`. It needs valgrind, and a core that still has its symbols.
"""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from nucleum import NucleumError
from nucleum.bench import report, timing
from nucleum.bench.cases import BOTH

# For each work: the function that is counted, and an expression that gives its decisions.
WORKS = {
    "playout": ("*State*::play_out", "root.playout({games}, seed=1).decisions.sum()"),
    "replay": ("*State*::replay", "greedy_replays(root, {games}, 1).run()"),
}


def per_decision(work: str, expansions: tuple[str, ...], games: int, folder: Path) -> float:
    symbol, decisions = WORKS[work]
    script = (
        "import nucleum; from nucleum.engine.native import greedy_replays; "
        f"root = nucleum.Game(4, chance='explicit', expansions={expansions!r}); "
        f"print({decisions.format(games=games)})"
    )
    profile = folder / f"callgrind.{work}-{'both' if expansions else 'base'}"
    flags = ["--tool=callgrind", f"--toggle-collect={symbol}", f"--callgrind-out-file={profile}"]
    command = ["valgrind", "--quiet", *flags, sys.executable, "-P", "-c", script]
    child = subprocess.run(command, capture_output=True, text=True)
    if child.returncode:
        raise NucleumError(f"callgrind failed:\n{child.stderr.strip()}")
    total = re.search(r"^totals: (\d+)", profile.read_text(), re.MULTILINE)
    if not total or not int(total[1]):
        raise NucleumError(f"nothing ran in {symbol}: is it inlined, or is the core stripped?")
    return int(total[1]) / int(child.stdout)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--only", choices=WORKS)
    parser.add_argument("--keep", type=Path, metavar="DIR", help="for callgrind_annotate to read")
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("it takes at least 1 game")
    table = [["work", "base game", "both expansions", "ratio"]]
    try:
        timing.require_release()
        if not shutil.which("valgrind"):
            raise NucleumError("valgrind is not on the PATH")
        with tempfile.TemporaryDirectory() as scratch:
            folder = arguments.keep or Path(scratch)
            folder.mkdir(parents=True, exist_ok=True)
            for work in [arguments.only] if arguments.only else WORKS:
                base, both = (per_decision(work, e, arguments.games, folder) for e in ((), BOTH))
                table.append([work, f"{base:,.0f}", f"{both:,.0f}", f"{both / base:.2f}"])
    except (NucleumError, OSError) as error:
        parser.exit(2, f"{parser.prog}: {error}\n")
    print(f"Instructions per decision in {arguments.games:,} games for four players\n")
    print(*report.aligned(table), sep="\n")


if __name__ == "__main__":
    main()
