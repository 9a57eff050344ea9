"""`nucleum bench`: the engine's speed on this machine."""

import json
from typing import Annotated

import typer

from nucleum.cli.options import AsJson
from nucleum.cli.output import progress, say


def bench(
    rounds: Annotated[int, typer.Option(metavar="N", help="How often each case is timed.")] = 5,
    seconds: Annotated[float, typer.Option(metavar="S", help="For a case in each round.")] = 0.08,
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="CASE", help="May be repeated. Default: every case."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Measure the engine's speed on this machine.

    Each figure is a median, with the lowest and highest round. docs/performance.md says what each
    case counts. A debug build is refused.
    """
    # Imported here, so that the other commands start without it.
    from nucleum.bench import report, timing
    from nucleum.bench.cases import CASES

    timing.check_length(rounds, seconds)
    cases = timing.select(CASES, only) if only else CASES
    with progress("Timing", rounds * len(cases)) as advance:
        samples = timing.measure(cases, rounds, seconds, advance)
    data = report.run_data(cases, samples, seconds)
    if as_json:
        typer.echo(json.dumps(data, indent=2))
    else:
        scope = "Decisions for four players in the base game on one thread, unless a row differs"
        say([*report.heading(data), scope, "", *report.aligned(report.rows(data))])
