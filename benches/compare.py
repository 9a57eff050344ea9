"""The engine beside its peers and the oracle, interleaved in one run. Run `make bench`.

The games differ, so a peer is a yardstick for the machine as much as a rival.
"""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import ratios
from peers import Peers

from nucleum import NucleumError
from nucleum.bench import report, timing
from nucleum.bench.cases import CASES
from nucleum.cli.output import progress

FASTCATAN = Path(__file__).parents[1] / ".venv" / "fastcatan" / "bin" / "python"

# The two sides of a ratio are timed close together, so that they meet the same load.
NEIGHBOURS = (
    *("replay", "go-native", "playout", "playout-threads"),
    *("vec-threads", "vec", "vec-uint8-large", "vec-uint8", "vec-read-only"),
    *("vec-default", "vec-uint8-read-only"),
    *("go-loop", "loop-players", "loop", "fastcatan", "catanatron", "oracle"),
    *("clone", "go-clone"),
    *("playout-2p", "playout-solo", "playout-solo-threads"),
)


def run(arguments: argparse.Namespace) -> dict[str, Any]:
    with Peers(arguments.fastcatan) as peers:
        every = (*CASES, *peers.cases)
        asked = timing.select(every, arguments.only) if arguments.only else every
        skipped = {case.name: cause for case in asked if (cause := peers.open(case.name))}
        for name, cause in skipped.items():
            print(f"Skipping {name}: {cause}", file=sys.stderr)
        cases = [case for case in asked if case.name not in skipped]
        if not cases:
            raise NucleumError("no case is left to time")
        places = {name: place for place, name in enumerate(NEIGHBOURS)}
        order = sorted(cases, key=lambda case: places.get(case.name, len(places)))
        with progress("Timing", arguments.rounds * len(cases)) as advance:
            samples = timing.measure(order, arguments.rounds, arguments.seconds, advance)
    data = report.run_data(cases, samples, arguments.seconds)
    data["versions"] |= peers.versions
    comparisons = ratios.compare(data["cases"], {case.name for case in asked})
    return data | {"comparisons": comparisons, "skipped": skipped}


def markdown(table: Sequence[Sequence[str]]) -> list[str]:
    head, *rows = (f"| {' | '.join(row)} |" for row in table)
    return [head, "|---" * len(table[0]) + "|", *rows]


def text(data: dict[str, Any], as_markdown: bool) -> str:
    notes = report.heading(data)
    notes += [f"Skipped {name}: {cause}" for name, cause in data["skipped"].items()]
    tables = [ratios.table(data["comparisons"]), report.rows(data)]
    layout = markdown if as_markdown else report.aligned
    blocks = [[f"- {note}" for note in notes] if as_markdown else notes]
    blocks += [layout(table) for table in tables if len(table) > 1]
    return "\n\n".join("\n".join(block) for block in blocks)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=11)
    parser.add_argument("--seconds", type=float, default=0.5, help="for each case in each round")
    parser.add_argument(
        "--only", nargs="+", action="extend", metavar="CASE", help="time only these cases"
    )
    parser.add_argument(
        "--json", type=Path, metavar="FILE", help="also write every round's figures"
    )
    parser.add_argument("--markdown", action="store_true", help="print the tables as Markdown")
    parser.add_argument(
        "--fastcatan", type=Path, default=FASTCATAN, metavar="PYTHON", help="one that has fastcatan"
    )
    arguments = parser.parse_args()
    try:
        timing.require_release()
        timing.check_length(arguments.rounds, arguments.seconds)
        if arguments.json and (arguments.json.is_dir() or not arguments.json.parent.is_dir()):
            raise NucleumError(f"{arguments.json} is no place for a file")
        data = run(arguments)
        print(text(data, arguments.markdown))
        if arguments.json:
            arguments.json.write_text(json.dumps(data, indent=2) + "\n")
    except (NucleumError, OSError) as error:
        parser.exit(2, f"{parser.prog}: {error}\n")
    except KeyboardInterrupt:
        parser.exit(130)


if __name__ == "__main__":
    main()
