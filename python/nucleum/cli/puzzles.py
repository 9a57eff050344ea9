"""`nucleum puzzles`: making a suite, and checking one."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Annotated

import typer

from nucleum.cli.options import thread_count
from nucleum.cli.output import complain, counted, progress, say, table
from nucleum.editions.options import whole_number

if TYPE_CHECKING:
    from nucleum.rating import Puzzle

app = typer.Typer(help="Make and check suites of puzzles.")

Jobs = Annotated[int | None, typer.Option(metavar="N", help="Default: one for each core.")]


@app.command()
def make(
    *,
    out: Annotated[Path, typer.Option(metavar="FILE", help="Compressed if it ends in .gz.")],
    count: Annotated[int, typer.Option(metavar="N", help="How many puzzles.")] = 500,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Fixes them. Default: one from the system.")
    ] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Add to the puzzles in --out, if it exists.")
    ] = False,
    jobs: Jobs = None,
) -> None:
    """Make fresh puzzles from the expert's games, prove them and measure their difficulty."""
    from nucleum.rating.endgames.runs import make_suite

    try:
        with progress("puzzles", count) as advance:
            suite = make_suite(out, count, seed, resume, thread_count(jobs), advance)
    except KeyboardInterrupt:
        complain(f"stopped; the finished puzzles are in {out}, and --resume makes the rest")
        raise
    head = f"{counted(len(suite.puzzles), 'puzzle')} of seed {suite.seed} in {out}"
    say([head, *_summary(suite.puzzles)])


@app.command()
def check(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="Default: the package's puzzles.")
    ] = None,
    *,
    count: Annotated[
        int | None, typer.Option(metavar="N", help="Only the first so many. Default: all.")
    ] = None,
    oracle_nodes: Annotated[
        int, typer.Option(metavar="N", help="The oracle searches game trees up to this size.")
    ] = 500,
    jobs: Jobs = None,
) -> None:
    """Prove each puzzle again, play its solution on the oracle, and search the small ones there."""
    from nucleum.rating import puzzles, read_puzzles
    from nucleum.rating.endgames.checking import check_puzzle
    from nucleum.util.workers import process_pool

    chosen = puzzles() if file is None else read_puzzles(file)
    chosen = chosen if count is None else chosen[: whole_number("count", count, 1, 10**9)]
    oracle_nodes = whole_number("oracle nodes", oracle_nodes, 0, 10**9)
    faults, searched = [], 0
    with process_pool(thread_count(jobs)) as pool, progress("puzzles", len(chosen)) as advance:
        found = pool.map(partial(check_puzzle, oracle_nodes=oracle_nodes), chosen)
        for puzzle, (fault, on_oracle) in zip(chosen, found, strict=True):
            faults += [f"puzzle {puzzle.number}: {fault}"] if fault else []
            searched += on_oracle
            advance(1)
    head = f"{counted(len(chosen), 'puzzle')}, {searched} of them searched on the oracle"
    say([*faults, f"{head}: {counted(len(faults), 'fault')}", *_summary(chosen)])
    if faults:
        raise typer.Exit(1)


def _summary(puzzles: Sequence["Puzzle"]) -> Iterator[str]:
    """What the bots solved when the puzzles were made, for each band."""
    from nucleum.rating.endgames.making import BANDS, PANEL, band_of

    groups = {band: [each for each in puzzles if band_of(each) == band] for band in BANDS}
    rows: list[Sequence[object]] = [("solved", "puzzles", *PANEL)]
    for name, group in [*groups.items(), ("all", puzzles)]:
        if group:
            shares = (fmean(each.solved_by.get(spec, 0) for each in group) for spec in PANEL)
            rows.append((name, len(group), *(f"{share:.0%}" for share in shares)))
    return table(rows)
