"""`nucleum soak`: games that check every position on their way."""

from collections.abc import Iterator
from itertools import combinations
from typing import Annotated

import typer

from nucleum.cli.options import (
    Games,
    PolicyName,
    Seed,
    Threads,
    game_count,
    player_counts,
    thread_count,
    with_game_options,
)
from nucleum.cli.output import complain, counted, progress, say
from nucleum.components import EXPANSIONS
from nucleum.editions.options import OptionArguments, Options, Policy, make_seed, one_of
from nucleum.engine import native
from nucleum.engine.game import Game
from nucleum.errors import InvalidOptions

# Under half a second of work for each thread, after which the progress bar moves.
_BATCH = 64
_FAULTS_SHOWN = 10


@with_game_options
def soak(
    *,
    players: Annotated[
        list[int] | None,
        typer.Option(metavar="N", help="May be repeated. Default: every player count."),
    ] = None,
    every_set: Annotated[
        bool,
        typer.Option(
            "--every-set", help="Play each set of expansions; --patrons applies to those with eri."
        ),
    ] = False,
    policy: PolicyName = "random",
    games: Games = 1000,
    seed: Seed = None,
    threads: Threads = None,
    options: OptionArguments,
) -> None:
    """Play games and check every position. Exits with 1 on a fault.

    At every decision it checks that the core did not panic, that some action is legal, that the
    position is valid and reads back as the same state, and that no tile or Contract is lost. A
    fault is printed with its options, seed, game and decision; the same seed and flags give the
    same games again.

    It plays --games games at each player count. The solo game is among them unless --auction is
    given, and is the only one with --barons or --sly.
    """
    games, seed, threads = game_count(games), make_seed(seed), thread_count(threads)
    driver = one_of("policy", policy, Policy)
    roots = [
        Game(count, **each | {"chance": "explicit"})
        for each in (_with_every_set(options) if every_set else [options])
        for count in player_counts(players, options, solo=True)
    ]
    say([f"Seed {seed}"])
    sound = [_soak(root, driver, games, seed, threads) for root in roots]
    if not all(sound):
        raise typer.Exit(1)


def _with_every_set(options: OptionArguments) -> Iterator[OptionArguments]:
    if options.get("expansions"):
        raise InvalidOptions("--every-set chooses the expansions: leave it or --expansion out")
    for size in range(len(EXPANSIONS) + 1):
        for names in combinations(EXPANSIONS, size):
            patrons = options.get("patrons", False) and "eri" in names
            yield options | {"expansions": names, "patrons": patrons}


def _soak(root: Game, policy: Policy, games: int, seed: int, threads: int) -> bool:
    """Whether all went well. It stops after the first batch with a fault."""
    label, size = _label(root.options), _BATCH * threads
    names = [experiment.name for experiment in root.ruleset.experiments]
    unplayed, decisions = dict(enumerate(names)), 0
    faults: list[str] = []
    with progress(label, games) as advance:
        for first in range(0, games, size):
            batch = range(first, min(first + size, games))
            checked, faults = native.soak(root, batch, seed, threads, policy)
            if faults:
                break
            if unplayed:
                # A playout has the same games, and tells who played what.
                results = native.playout_range(root, batch, seed, threads, policy)
                for index in results.experiments.flat:
                    unplayed.pop(int(index), None)
            decisions += checked
            advance(len(batch))
    for fault in faults[:_FAULTS_SHOWN]:
        complain(f"{label}, seed {seed}, {fault}")
    if not faults:
        totals = f"{counted(games, 'game')}, {counted(decisions, 'decision')}"
        played = f"all {len(names)} Experiments in play"
        if unplayed:
            played = f"never in play: {', '.join(unplayed.values())}"
        say([f"{label}: {totals}, no fault; {played}"])
    return not faults


def _label(options: Options) -> str:
    variants = (name for name in ("patrons", "auction") if getattr(options, name))
    return ", ".join([options.table_words(), *options.expansions, *variants])
