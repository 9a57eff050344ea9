"""`nucleum simulate`: statistics of random games."""

import json
import time
from pathlib import Path
from typing import Annotated

import typer

from nucleum.cli.archive import Archive
from nucleum.cli.options import Games, Seed, Threads, game_count, thread_count, with_game_options
from nucleum.cli.output import progress, say
from nucleum.cli.report import Run, report_data, report_lines
from nucleum.cli.statistics import Statistics
from nucleum.game import Game
from nucleum.options import OptionArguments, make_seed


@with_game_options
def simulate(
    *,
    options: OptionArguments,
    players: Annotated[int, typer.Option(metavar="N", help="From 1, the solo game, to 4.")] = 2,
    games: Games = 1000,
    seed: Seed = None,
    threads: Threads = None,
    as_json: Annotated[bool, typer.Option("--json", help="Write the results as JSON.")] = False,
    save: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Keep each game's record in this folder.")
    ] = None,
) -> None:
    """Play random games, and show wins, scores, game length and speed."""
    games, seed, threads = game_count(games), make_seed(seed), thread_count(threads)
    # With explicit chance nothing is drawn yet, so every game gets a setup of its own.
    root = Game(players, **options | {"chance": "explicit"})
    archive = None if save is None else Archive(save, seed)
    run = _play(root, games, seed, threads, archive)
    if as_json:
        typer.echo(json.dumps(report_data(run), indent=2))
    else:
        say(report_lines(run))


def _play(root: Game, games: int, seed: int, threads: int, archive: Archive | None) -> Run:
    names = [each.name for each in root.ruleset.experiments]
    statistics = Statistics(root.num_seats, root.num_players, names)
    # The first call loads numpy, which is no part of the speed of play.
    root.playout(0)
    played, seconds = 0, 0.0
    with progress(f"seed {seed}", games) as advance:
        started = time.perf_counter()
        for batch in root._playout_batches(games, seed, threads):
            seconds += time.perf_counter() - started
            statistics.add(batch)
            numbers = range(played, played + len(batch.turns))
            played = numbers.stop
            if archive is None:
                advance(len(numbers))
            else:
                for number in numbers:
                    archive.keep(number, root._random_game(seed, number))
                    advance(1)
            started = time.perf_counter()
    return Run(root.options, seed, threads, seconds, statistics.summary())
