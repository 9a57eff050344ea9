"""What the long runs share on the command line."""

import json
import re
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated, Any

import typer

from nucleum.bots.arguments import split_specs
from nucleum.cli.options import Seed, thread_count
from nucleum.cli.output import complain, progress
from nucleum.util.commands import split_command


def run_flags(
    *,
    seed: Seed = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with the run in --out.")] = False,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", help="Local workers. Default: one for each core.")
    ] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
    ] = None,
) -> dict[str, Any]:
    """The keywords of every long run: `run_arena`, `run_selfplay`, `rate` and `train`."""
    jobs = thread_count(None) if jobs is None and cluster is None else jobs
    return {"seed": seed, "resume": resume, "jobs": jobs, "cluster": cluster}


def match_flags(
    *,
    bots: Annotated[
        list[str] | None,
        typer.Option(
            metavar="LIST",
            help="With commas between: random, greedy, mcts:1000, level:3, expert, file.py:Class, "
            "module:Class or exec:COMMAND. NAME=BOT gives one a name, and BOT:KEY=VALUE an "
            "argument. May be repeated.",
        ),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(metavar="N", help="Default: 200, which the arena rounds up to whole deals."),
    ] = None,
    time_limit: Annotated[
        float | None,
        typer.Option(
            metavar="SECONDS", help="For each move of a bot that is not built in. Default: 10."
        ),
    ] = None,
) -> dict[str, Any]:
    """The keywords that `run_arena` and `run_selfplay` share."""
    return {"bots": bot_list(bots), "games": games, "time_limit": time_limit}


def bot_list(flags: list[str] | None) -> list[str] | None:
    """The bots in the flags, split at commas, but for those in a command's quotes or in JSON."""
    if not flags:
        return None
    bots: list[str] = []
    for flag in flags:
        if "exec:" not in flag:
            bots += split_specs(flag)
            continue
        first, *pieces = flag.split(",")
        bots.append(first)
        for piece in pieces:
            if _is_unfinished(bots[-1]):
                bots[-1] += f",{piece}"
            else:
                bots.append(piece)
    return bots


def play_and_report(run: Callable[..., Any], as_json: bool, out: Path | None, **flags: Any) -> Any:
    """Shows a run's progress and then its report, which it gives; or after Ctrl-C how to go on."""
    advance: Callable[..., None] | None = None
    finished, shown = 0, ""

    def update(done: int, total: int, stage: str = "games") -> None:
        nonlocal advance, finished, shown
        if advance is None or stage != shown:
            bar.close()
            advance, finished, shown = bar.enter_context(progress(stage, total)), 0, stage
        advance(done - finished, total)
        finished = done

    try:
        with ExitStack() as bar:
            report = run(out=out, progress=update, **flags)
    except KeyboardInterrupt:
        if out is not None and advance is not None:
            complain(f"stopped; the finished games are in {out}, and --resume plays the rest")
        raise
    typer.echo(json.dumps(report.to_dict(), indent=2) if as_json else str(report))
    return report


def _is_unfinished(bot: str) -> bool:
    if "exec:" not in bot:
        # Only an argument's value is JSON: a path may have a lone bracket.
        values = re.search(r':\s*\w+\s*=\s*(["\[{].*)', bot)
        bare = re.sub(r'"(\\.|[^"\\])*"', "", values[1] if values else "")
        return '"' in bare or sum(map(bare.count, "[{")) > sum(map(bare.count, "]}"))
    try:
        split_command(bot)
    except ValueError:
        return True
    return False
