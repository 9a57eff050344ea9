"""`nucleum rate`: a bot's rating on a fixed scale."""

import os
from pathlib import Path
from typing import Annotated, Any

import typer

from nucleum.cli.flags import with_flags
from nucleum.cli.options import AsJson
from nucleum.cli.runs import match_flags, play_and_report, run_flags
from nucleum.errors import InvalidOptions
from nucleum.util.files import write_atomically

_GAMES = {"games": "Stop after so many at the latest. Default: 1000."}
_SEED = {"seed": "Gives fresh deals. Default: the suite's own."}


@with_flags("match", match_flags, only=("games", "time_limit"), helps=_GAMES)
@with_flags("run", run_flags, helps=_SEED)
def rate(
    bot: Annotated[
        str | None,
        typer.Argument(
            metavar="BOT",
            help="A spec such as expert:100, file.py:Class, module:Class or exec:COMMAND. "
            "NAME=BOT gives it a name. --resume needs none.",
        ),
    ] = None,
    *,
    precision: Annotated[
        int | None,
        typer.Option(metavar="N", help="Stop once the interval is within ±N. Default: 40."),
    ] = None,
    match: dict[str, Any],
    puzzles: Annotated[
        int | None, typer.Option(metavar="N", help="Only the first so many. Default: all 500.")
    ] = None,
    reviews: Annotated[
        int | None,
        typer.Option(metavar="N", help="Games to review for the VP lost a turn. Default: 10."),
    ] = None,
    run: dict[str, Any],
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Keep each result in this folder.")
    ] = None,
    html: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Also write a page with the ladder and costliest turns."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Rate a bot on the scale where Greedy is 1000, with puzzles solved and VP lost a turn.

    It plays two-player games from both seats against the levels nearest to it. A forfeit is a loss,
    and a bot beyond the ladder gets a bound. docs/appendix/runs.md describes the report and the
    folder.
    """
    # Imported here, so that the other commands start without it.
    from nucleum import rating

    if html is not None:
        _check_page(html, out)
    run |= {"games": match["games"], "time_limit": match["time_limit"], "precision": precision}
    report = play_and_report(
        rating.rate, as_json, out, bot=bot, puzzles=puzzles, reviews=reviews, **run
    )
    if html is not None:
        write_atomically(html, rating.to_html(report).encode())


def _check_page(page: Path, out: Path | None) -> None:
    """Before the run, which may be long. The name keeps a slip from replacing the bot's file."""
    if page.suffix.lower() not in (".html", ".htm") or page.is_dir():
        raise InvalidOptions(f"{page}: the output is HTML; name a .html file")
    made = out is not None and out.resolve().is_relative_to(page.parent.resolve())
    if not (os.access(page.parent, os.W_OK) if page.parent.is_dir() else made):
        raise InvalidOptions(f"{page}: there is no folder {page.parent} that can be written to")
