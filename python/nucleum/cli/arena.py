"""`nucleum arena`: a tournament between bots."""

import json
from pathlib import Path
from typing import Annotated

import typer

from nucleum.cli import runs
from nucleum.cli.flags import adjust_flags
from nucleum.cli.options import Seed, with_game_options
from nucleum.editions.options import OptionArguments


@adjust_flags(
    helps={"experiments": "One for each seat, as A,C,D; or random. Default: they rotate."}
)
@with_game_options
def arena(
    *,
    options: OptionArguments,
    bots: runs.Bots = None,
    games: runs.Games = None,
    players: Annotated[
        int | None,
        typer.Option(metavar="N", help="Default: one for each bot, or 2 for more than 4 bots."),
    ] = None,
    seed: Seed = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Keep each finished game in this folder.")
    ] = None,
    resume: runs.Resume = False,
    jobs: runs.Jobs = None,
    cluster: runs.Cluster = None,
    time_limit: runs.TimeLimit = None,
    pick: Annotated[bool, typer.Option("--pick", help="Let the bots pick Experiments.")] = False,
    records: Annotated[
        bool, typer.Option("--records", help="Keep a record of every game, not only of forfeits.")
    ] = False,
    as_json: runs.AsJson = False,
) -> None:
    """Play a tournament, and show win rates, scores, ratings and time per move."""
    # Imported here, so that the other commands start without it.
    from nucleum.arena import run_arena

    with runs.watched(out) as progress:
        report = run_arena(
            runs.bot_list(bots),
            games,
            players=players,
            seed=seed,
            out=out,
            resume=resume,
            jobs=runs.job_count(jobs, cluster),
            cluster=cluster,
            time_limit=time_limit,
            pick=pick or None,
            records=records or None,
            progress=progress,
            **runs.given_options(options),
        )
    typer.echo(json.dumps(report.to_dict(), indent=2) if as_json else str(report))
