"""`nucleum selfplay`: training data."""

import json
from pathlib import Path
from typing import Annotated

import typer

from nucleum.cli import runs
from nucleum.cli.options import Seed, with_game_options
from nucleum.editions.options import OptionArguments


@with_game_options
def selfplay(
    *,
    options: OptionArguments,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the shards.")],
    bots: runs.Bots = None,
    games: runs.Games = None,
    players: Annotated[int | None, typer.Option(metavar="N", help="Default: 2.")] = None,
    seed: Seed = None,
    resume: runs.Resume = False,
    jobs: runs.Jobs = None,
    cluster: runs.Cluster = None,
    time_limit: runs.TimeLimit = None,
    shard_games: Annotated[
        int | None,
        typer.Option(metavar="N", help="Games in a file. Default: a 32nd of all, at most 100."),
    ] = None,
    as_json: runs.AsJson = False,
) -> None:
    """Write every decision of games between bots to Parquet files, for training."""
    from nucleum.arena import run_selfplay

    with runs.watched(out) as progress:
        report = run_selfplay(
            runs.bot_list(bots),
            games,
            out=out,
            shard_games=shard_games,
            players=players,
            seed=seed,
            resume=resume,
            jobs=runs.job_count(jobs, cluster),
            cluster=cluster,
            time_limit=time_limit,
            progress=progress,
            **runs.given_options(options),
        )
    typer.echo(json.dumps(report.to_dict(), indent=2) if as_json else str(report))
