"""`nucleum simulate`: statistics of games between bots."""

import json
import time
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from nucleum.cli.archive import Archive
from nucleum.cli.lineup import Lineup
from nucleum.cli.options import (
    Games,
    Seed,
    Threads,
    game_count,
    thread_count,
    usual_players,
    with_game_options,
)
from nucleum.cli.output import progress, say
from nucleum.cli.report import Run, report_data, report_lines
from nucleum.cli.statistics import Statistics
from nucleum.editions.options import OptionArguments, make_seed
from nucleum.engine.game import Game


@with_game_options
def simulate(
    *,
    options: OptionArguments,
    players: Annotated[
        int | None,
        typer.Option(metavar="N", help="From 1, the solo game, to 4. Default: 2, or as implied."),
    ] = None,
    bots: Annotated[
        str,
        typer.Option(
            metavar="LIST",
            help="One for all seats, or one for each with commas between: random, greedy, "
            "mcts:1000, file.py:Class or module:Class.",
        ),
    ] = "random",
    games: Games = 1000,
    seed: Seed = None,
    threads: Threads = None,
    as_json: Annotated[bool, typer.Option("--json", help="Write the results as JSON.")] = False,
    save: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Keep each game's record in this folder.")
    ] = None,
) -> None:
    """Play games between bots, and show wins, scores, game length and speed."""
    games, seed, threads = game_count(games), make_seed(seed), thread_count(threads)
    specs = bots.split(",")
    players = usual_players(options, len(specs)) if players is None else players
    # With explicit chance nothing is drawn yet, so every game gets a setup of its own.
    root = Game(players, **options | {"chance": "explicit"})
    lineup = Lineup(root, specs, seed, threads)
    archive = None if save is None else Archive(save, seed)
    run = _play(root, lineup, games, seed, archive)
    if as_json:
        typer.echo(json.dumps(report_data(run), indent=2))
    else:
        say(report_lines(run))


def _play(root: Game, lineup: Lineup, games: int, seed: int, archive: Archive | None) -> Run:
    names = [each.name for each in root.ruleset.experiments]
    statistics = Statistics(root.num_seats, lineup.bots, names)
    # The first call loads numpy, which is no part of the speed of play.
    root.playout(0)
    played, seconds = 0, 0.0
    with progress(f"seed {seed}", games) as advance, closing(lineup.play(games)) as batches:
        started = time.perf_counter()
        for batch in batches:
            seconds += time.perf_counter() - started
            statistics.add(batch.results)
            numbers = range(played, played + len(batch.results.turns))
            played = numbers.stop
            if archive is None:
                advance(len(numbers))
            else:
                for number in numbers:
                    archive.keep(number, batch.game(number))
                    advance(1)
            started = time.perf_counter()
    return Run(root.options, lineup.bots, seed, lineup.threads, seconds, statistics.summary())
