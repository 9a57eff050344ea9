"""Measures the levels' ratings, which define the scale of `nucleum rate`.

Run `make bench-ladder`, or with ARGS only some of its steps:

- fit: plays Greedy and each level against the next two, fits all ratings at once, and prints the
  table for python/nucleum/rating/ladder/suite.py. The later steps of the same command use it.
- check: rates Greedy and each level on fresh deals. About one interval in twenty misses by chance.
- bots: rates the built-in bots on the suite's deals, for the table in docs/guides/rating.md.
"""

import argparse
import tempfile
import time
from itertools import groupby
from pathlib import Path

from nucleum.arena import run_arena
from nucleum.arena.tournament.journal import game_journal
from nucleum.cli.options import thread_count
from nucleum.rating import rate
from nucleum.rating.ladder.suite import GREEDY, LEVEL_RATINGS, OPTIONS
from nucleum.stats.elo import EloFit
from nucleum.util.text import table

SEED = 740_000
STEPS = ("fit", "check", "bots")
OTHERS = ("random", "mcts:100", "expert:100", "expert:5000")
# These take most of the time, so their pairs play a quarter of the games.
SLOW = ("level:9", "level:10")


def stated() -> dict[str, int]:
    return {"greedy": GREEDY} | {f"level:{n}": rating for n, rating in LEVEL_RATINGS.items()}


def fit(games: int, seed: int, jobs: int, out: Path) -> None:
    weakest, *others = (f"level:{level}" for level in LEVEL_RATINGS)
    order = [weakest, "greedy", *others]
    pairs = [(upper, lower) for at, lower in enumerate(order) for upper in order[at + 1 : at + 3]]
    # The last name is the anchor.
    elo, rows = EloFit([weakest, *others, "greedy"]), []
    for number, pair in enumerate(pairs):
        count = games // (8 if pair[0] in SLOW else 2) * 2
        folder = out / "-".join(pair).replace(":", "")
        flags = {"seed": seed + number, "out": folder, "resume": True, "jobs": jobs}
        rows.append((*pair, count, run_arena(pair, count, **flags, **OPTIONS).bots[pair[0]].wins))
        results = sorted(game_journal(folder).each(lambda each: each), key=lambda each: each.game)
        for _, deal in groupby(results, lambda each: each.deal):
            elo.add_deal((a.bot, b.bot, a.win) for a, b in (each.seats for each in deal))
    anchor, found = elo.ratings()
    if anchor != "greedy" or any(found[spec].low is None for spec in (weakest, *others)):
        raise SystemExit("too few games to link every level to Greedy")

    lines = [["pair", "games", "won", "fitted"]]
    for upper, lower, count, wins in rows:
        fitted = 1 / (1 + 10 ** ((found[lower].mean - found[upper].mean) / 400))
        lines.append([f"{upper} against {lower}", count, f"{wins / count:.1%}", f"{fitted:.1%}"])
    print(*table(lines), "", "LEVEL_RATINGS = {", sep="\n")
    for level in LEVEL_RATINGS:
        each = found[f"level:{level}"]
        LEVEL_RATINGS[level] = round(GREEDY + each.mean)
        print(f"    {level}: {LEVEL_RATINGS[level]},  # ±{each.mean - each.low:.0f}")
    print("}\n", flush=True)


def check(precision: int | None, seed: int, jobs: int) -> None:
    for number, (spec, rating) in enumerate(stated().items(), 100):
        found = rate(spec, seed=seed + number, precision=precision, puzzles=0, reviews=0, jobs=jobs)
        inside = found.rating.mean is not None and found.rating.low <= rating <= found.rating.high
        verdict = "" if inside else ": OUTSIDE"
        print(f"{spec}: stated {rating}, rated {found.rating}{verdict}", flush=True)


def bots(specs: list[str], precision: int | None, jobs: int) -> None:
    """Greedy and the levels define the scale, so they show their stated ratings."""
    print("\n| bot | rating | puzzles solved | VP lost a turn |\n|---|---|---|---|")
    for spec in specs:
        # The reviews need only the first games.
        games = 20 if spec in stated() else None
        found = rate(spec, precision=precision, games=games, jobs=jobs)
        rating, lost = stated().get(spec, found.rating), found.lost_per_turn
        print(f"| `{spec}` | {rating} | {found.puzzles:.0%} | {lost:.1f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("steps", nargs="*", metavar="STEP", help="default: all")
    parser.add_argument("--games", type=int, default=4000, help="of each pair in the fit")
    parser.add_argument("--precision", type=int, help="of the other steps")
    parser.add_argument("--bots", nargs="+", default=[*stated(), *OTHERS])
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--jobs", type=int, default=thread_count(None))
    parser.add_argument("--out", type=Path, help="keeps the fit's games, to resume or extend it")
    flags = parser.parse_args()
    if not set(steps := flags.steps or STEPS) <= set(STEPS):
        parser.error(f"the steps are {', '.join(STEPS)}")
    began = time.monotonic()
    if "fit" in steps:
        with tempfile.TemporaryDirectory() as scratch:
            fit(flags.games, flags.seed, flags.jobs, flags.out or Path(scratch))
    if "check" in steps:
        check(flags.precision, flags.seed, flags.jobs)
    if "bots" in steps:
        bots(flags.bots, flags.precision, flags.jobs)
    print(f"\n{time.monotonic() - began:.0f} s with {flags.jobs} jobs")


if __name__ == "__main__":
    main()
