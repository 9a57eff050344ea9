"""`nucleum simulate`: statistics of games between bots."""

import json
from pathlib import Path
from typing import Annotated

import typer

from nucleum.cli.options import (
    AsJson,
    Games,
    Seed,
    Threads,
    game_count,
    thread_count,
    usual_players,
    with_game_options,
)
from nucleum.cli.output import progress, say
from nucleum.cli.runs import bot_list
from nucleum.editions.options import OptionArguments, make_seed
from nucleum.engine.game import Game


@with_game_options
def simulate(
    *,
    players: Annotated[
        int | None,
        typer.Option(metavar="N", help="From 1, the solo game, to 4. Default: 2, or as implied."),
    ] = None,
    bots: Annotated[
        str,
        typer.Option(
            metavar="LIST",
            help="One for all seats, or one for each with commas between: random, greedy, "
            "mcts:1000, level:3, expert, file.py:Class or module:Class. "
            "BOT:KEY=VALUE gives an argument.",
        ),
    ] = "random",
    games: Games = 1000,
    seed: Seed = None,
    threads: Threads = None,
    as_json: AsJson = False,
    save: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Keep each game's record in this folder.")
    ] = None,
    options: OptionArguments,
) -> None:
    """Play games between bots, and show wins, scores, game length and speed.

    Each game has a setup of its own. The bots keep their seats, so use nucleum arena to compare
    them fairly. Threads are used if every seat is random or every seat greedy, and for mcts or
    expert among built-in bots. Memory does not grow with --games. A star marks an Experiment that
    has stand-ins of its own.

    The seed is always printed. It fixes the games, unless a bot has a budget in seconds or luck of
    its own. A bot that raises or picks an illegal action stops the run with status 2, and what it
    prints goes to standard error. docs/appendix/runs.md#simulate describes --json and --save.
    """
    # Imported here, so that the other commands start without the arena.
    from nucleum.arena.simulate.archive import Archive
    from nucleum.arena.simulate.report import report_data, report_lines
    from nucleum.arena.simulate.run import Lineup

    games, seed, threads = game_count(games), make_seed(seed), thread_count(threads)
    specs = bot_list([bots]) or []
    players = usual_players(options, len(specs)) if players is None else players
    # With explicit chance nothing is drawn yet, so every game gets a setup of its own.
    root = Game(players, **options | {"chance": "explicit"})
    lineup = Lineup(root, specs, seed, threads)
    archive = None if save is None else Archive(save, seed)
    with progress(f"seed {seed}", games) as advance:
        run = lineup.run(games, archive, advance)
    if as_json:
        typer.echo(json.dumps(report_data(run), indent=2))
    else:
        say(report_lines(run))
