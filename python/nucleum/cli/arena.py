"""`nucleum arena`: a tournament between bots."""

from pathlib import Path
from typing import Annotated, Any

import typer

from nucleum.cli.flags import with_flags
from nucleum.cli.options import AsJson, game_options, given_options
from nucleum.cli.runs import match_flags, play_and_report, run_flags
from nucleum.editions.options import OptionArguments

_HELPS = {"experiments": "One for each seat, as A,C,D; or random. Default: they rotate."}


@with_flags("options", game_options, helps=_HELPS)
@with_flags("match", match_flags)
@with_flags("run", run_flags)
def arena(
    *,
    match: dict[str, Any],
    run: dict[str, Any],
    players: Annotated[
        int | None,
        typer.Option(metavar="N", help="Default: one for each bot, or 2 for more than 4 bots."),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Keep each finished game in this folder.")
    ] = None,
    pick: Annotated[bool, typer.Option("--pick", help="Let the bots pick Experiments.")] = False,
    records: Annotated[
        bool, typer.Option("--records", help="Keep a record of every game, not only of forfeits.")
    ] = False,
    sequential: Annotated[
        bool,
        typer.Option(
            "--sequential",
            help="Stop once one of two bots is shown stronger, or after --games (then 10,000).",
        ),
    ] = False,
    alpha: Annotated[
        float | None,
        typer.Option(
            metavar="P",
            help="The sequential test's risk of naming a wrong bot. Default: 0.05. "
            "It implies --sequential.",
        ),
    ] = None,
    as_json: AsJson = False,
    options: OptionArguments,
) -> None:
    """Play a tournament, and show Elo, win rates, scores and time per move.

    It takes 1 to 16 bots, and plays each deal once for each rotation of them. With --players 1,
    each bot plays the Baron. docs/appendix/runs.md describes the report, the folder and resuming.
    """
    # Imported here, so that the other commands start without it.
    from nucleum.arena import run_arena

    run |= dict(given_options(options), players=players, pick=pick or None, records=records or None)
    play_and_report(
        run_arena, as_json, out, **match, **run, sequential=sequential or None, alpha=alpha
    )
