"""What `arena` and `selfplay` share on the command line."""

import shlex
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Annotated, cast

import typer

from nucleum.cli.options import game_options, thread_count
from nucleum.cli.output import complain, progress
from nucleum.editions.options import OptionArguments

Bots = Annotated[
    list[str] | None,
    typer.Option(
        metavar="LIST",
        help="With commas between: random, greedy, mcts:1000, file.py:Class, module:Class or "
        "exec:COMMAND. NAME=BOT gives one a name. May be repeated.",
    ),
]
Games = Annotated[int | None, typer.Option(metavar="N", help="How many to play. Default: 200.")]
Resume = Annotated[
    bool, typer.Option("--resume", help="Finish the run in --out, or extend it to more --games.")
]
Jobs = Annotated[
    int | None, typer.Option(metavar="N", help="Local processes. Default: one for each core.")
]
Cluster = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
]
TimeLimit = Annotated[
    float | None,
    typer.Option(
        metavar="SECONDS", help="For each move of a bot that is not built in. Default: 10."
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Write the results as JSON.")]


def bot_list(flags: list[str] | None) -> list[str] | None:
    """Split at commas, except for those that a command has in quotes."""
    if not flags:
        return None
    bots: list[str] = []
    for flag in flags:
        first, *pieces = flag.split(",")
        bots.append(first)
        for piece in pieces:
            if _has_open_quote(bots[-1]):
                bots[-1] += f",{piece}"
            else:
                bots.append(piece)
    return bots


def given_options(options: OptionArguments) -> OptionArguments:
    """Without the defaults, which must not overrule a resumed run's options."""
    defaults = dict(game_options())
    return cast(OptionArguments, {k: v for k, v in options.items() if v != defaults[k]})


def job_count(jobs: int | None, cluster: str | None) -> int | None:
    return thread_count(None) if jobs is None and cluster is None else jobs


@contextmanager
def watched(out: Path | None) -> Iterator[Callable[[int, int], None]]:
    """Shows a run's progress, and after Ctrl-C how to go on."""
    advance: Callable[[int], None] | None = None
    finished = 0

    def update(done: int, total: int) -> None:
        nonlocal advance, finished
        advance = advance or bar.enter_context(progress("games", total))
        advance(done - finished)
        finished = done

    try:
        with ExitStack() as bar:
            yield update
    except KeyboardInterrupt:
        if out is not None and advance is not None:
            complain(f"stopped; the finished games are in {out}, and --resume plays the rest")
        raise


def _has_open_quote(bot: str) -> bool:
    try:
        shlex.split(bot)
    except ValueError:
        return "exec:" in bot
    return False
