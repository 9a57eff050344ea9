"""`Search` and `afterstates` beside their peers, on one core. Run `make bench-search`."""

import argparse
import os
import sys
from importlib import metadata

import ratios
from compare import text
from peers import go_native
from search_work import GAMES, SIMULATIONS, afterstates, afterstates_loop, mctx_go, searches

from nucleum import NucleumError
from nucleum.bench import report, timing
from nucleum.bench.cases import case

SIZE = f"{GAMES} games of {SIMULATIONS} simulations"

# The two sides of a ratio are neighbours, so that they meet the same load.
CASES = (
    case("mctx", f"mctx on Pgx's Go 9x9, {SIZE}", mctx_go, "simulations"),
    case("search", f"Search, {SIZE}, uint8", searches, "simulations"),
    case("go-native", "Go 9x9 inside C++", go_native),
    case("search-sharp", "The same Search, sharp priors", lambda: searches(8), "simulations"),
    case("after", "afterstates", lambda: afterstates("float32"), "rows"),
    case("after-loop", "Its Python loop", lambda: afterstates_loop("float32"), "rows"),
    case("after-uint8", "afterstates, uint8", lambda: afterstates("uint8"), "rows"),
    case("after-uint8-loop", "Its Python loop", lambda: afterstates_loop("uint8"), "rows"),
)
RATIOS = (
    ratios.Ratio("Search's simulations, against Go's decisions inside C++", "search", "go-native"),
    ratios.Ratio("The same with sharp priors", "search-sharp", "go-native"),
    ratios.Ratio("Search, against mctx on Pgx's Go", "search", "mctx"),
    ratios.Ratio("afterstates, against its Python loop", "after", "after-loop"),
    ratios.Ratio("The same in uint8", "after-uint8", "after-uint8-loop"),
)
PACKAGES = {"go-native": ("open-spiel",), "mctx": ("jax", "mctx", "pgx")}


def run(rounds: int, seconds: float) -> dict:
    versions, skipped = {}, {}
    for name, packages in PACKAGES.items():
        try:
            versions |= {package: metadata.version(package) for package in packages}
        except metadata.PackageNotFoundError as error:
            skipped[name] = f"{error.name} is not installed: pip install {' '.join(packages)}"
    cases = [case for case in CASES if case.name not in skipped]
    data = report.run_data(cases, timing.measure(cases, rounds, seconds), seconds)
    data["versions"] |= versions
    comparisons = ratios.compare(data["cases"], {case.name for case in CASES}, RATIOS)
    return data | {"comparisons": comparisons, "skipped": skipped}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--seconds", type=float, default=0.3, help="for each case in each round")
    parser.add_argument("--markdown", action="store_true", help="print the tables as Markdown")
    arguments = parser.parse_args()
    os.environ["JAX_PLATFORMS"] = "cpu"
    if sys.platform == "linux":
        # JAX would take every core.
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    try:
        print(text(run(arguments.rounds, arguments.seconds), arguments.markdown))
    except NucleumError as error:
        parser.exit(2, f"{parser.prog}: {error}\n")
    except KeyboardInterrupt:
        parser.exit(130)


if __name__ == "__main__":
    main()
