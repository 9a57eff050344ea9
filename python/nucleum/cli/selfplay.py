"""`nucleum selfplay`: training data."""

from pathlib import Path
from typing import Annotated, Any

import typer

from nucleum.cli.flags import with_flags
from nucleum.cli.options import AsJson, given_options, with_game_options
from nucleum.cli.runs import play_and_report, run_flags
from nucleum.editions.options import OptionArguments


@with_game_options
@with_flags("run", run_flags)
def selfplay(
    *,
    run: dict[str, Any],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the shards.")],
    players: Annotated[int | None, typer.Option(metavar="N", help="Default: 2.")] = None,
    shard_games: Annotated[
        int | None,
        typer.Option(metavar="N", help="Games in a file. Default: a 32nd of all, at most 100."),
    ] = None,
    as_json: AsJson = False,
    options: OptionArguments,
) -> None:
    """Write every decision of games between bots to Parquet files, for training."""
    # Imported here, so that the other commands start without it.
    from nucleum.arena import run_selfplay

    run |= dict(given_options(options), players=players, shard_games=shard_games)
    play_and_report(run_selfplay, as_json, out, **run)
