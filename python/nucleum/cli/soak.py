"""`nucleum soak`: random games that check every position on their way."""

from typing import Annotated

import typer

from nucleum.cli.options import Games, Seed, Threads, game_count, thread_count, with_game_options
from nucleum.cli.output import complain, counted, progress, say
from nucleum.game import Game
from nucleum.options import OptionArguments, make_seed

# Under half a second of work for each thread, after which Ctrl-C gets through.
_BATCH = 64
_FAULTS_SHOWN = 10


@with_game_options
def soak(
    *,
    options: OptionArguments,
    players: Annotated[
        list[int] | None,
        typer.Option(metavar="N", help="May be repeated. Default: every player count."),
    ] = None,
    games: Games = 1000,
    seed: Seed = None,
    threads: Threads = None,
) -> None:
    """Play random games and check every position. Exits with 1 on a fault."""
    games, seed, threads = game_count(games), make_seed(seed), thread_count(threads)
    named = options.get("experiments")
    counts = players or ([len(named)] if isinstance(named, list) else [2, 3, 4])
    roots = [Game(count, **options | {"chance": "explicit"}) for count in counts]
    say([f"Seed {seed}"])
    sound = [_soak(root, games, seed, threads) for root in roots]
    if not all(sound):
        raise typer.Exit(1)


def _soak(root: Game, games: int, seed: int, threads: int) -> bool:
    """Whether all went well. It stops after the first batch with a fault."""
    label, size = f"{root.num_players} players", _BATCH * threads
    decisions = 0
    faults: list[str] = []
    with progress(label, games) as advance:
        for first in range(0, games, size):
            end = min(first + size, games)
            checked, faults = root._soak(first, end, seed, threads)
            if faults:
                break
            decisions += checked
            advance(end - first)
    for fault in faults[:_FAULTS_SHOWN]:
        complain(f"{label}, seed {seed}, {fault}")
    if not faults:
        say([f"{label}: {counted(games, 'game')}, {counted(decisions, 'decision')}, no fault"])
    return not faults
