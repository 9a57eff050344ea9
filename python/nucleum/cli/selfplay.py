"""`nucleum selfplay`: training data."""

from pathlib import Path
from typing import Annotated, Any

import typer

from nucleum.cli.flags import with_flags
from nucleum.cli.options import AsJson, given_options, with_game_options
from nucleum.cli.runs import match_flags, play_and_report, run_flags
from nucleum.editions.options import OptionArguments


@with_game_options
@with_flags("match", match_flags)
@with_flags("run", run_flags)
def selfplay(
    *,
    match: dict[str, Any],
    run: dict[str, Any],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the shards.")],
    players: Annotated[int | None, typer.Option(metavar="N", help="Default: 2.")] = None,
    shard_games: Annotated[
        int | None,
        typer.Option(
            metavar="N", help="Games in a file, up to 1,000. Default: a 32nd of all, at most 100."
        ),
    ] = None,
    explore: Annotated[
        float | None,
        typer.Option(
            metavar="P", help="The chance that a random action replaces the bot's. Default: 0."
        ),
    ] = None,
    temperature: Annotated[
        float | None,
        typer.Option(
            metavar="T", help="Draw actions by the bot's policy to the power 1/T. Up to 100."
        ),
    ] = None,
    temperature_turns: Annotated[
        int | None,
        typer.Option(metavar="N", help="Use the temperature only in a game's first N turns."),
    ] = None,
    keep: Annotated[
        float | None,
        typer.Option(metavar="P", help="The chance that a decision is written. Default: 1."),
    ] = None,
    format_version: Annotated[int | None, typer.Option(hidden=True)] = None,
    as_json: AsJson = False,
    options: OptionArguments,
) -> None:
    """Write the decisions of games between bots to Parquet files, for training.

    It needs the extra data. docs/appendix/runs.md#self-play describes the files.
    """
    # Imported here, so that the other commands start without it.
    from nucleum.arena import run_selfplay

    run |= dict(given_options(options), players=players, shard_games=shard_games)
    run |= {"explore": explore, "temperature": temperature, "temperature_turns": temperature_turns}
    play_and_report(
        run_selfplay, as_json, out, **match, keep=keep, format_version=format_version, **run
    )
