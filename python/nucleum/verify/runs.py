"""Runs many trials, in one process or several."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import Any, Unpack

from nucleum.editions.options import OptionArguments, Policy, make_seed, one_of, whole_number
from nucleum.engine.game import Game
from nucleum.errors import InvalidOptions
from nucleum.util.workers import process_pool
from nucleum.verify.coverage import expected
from nucleum.verify.report import Report
from nucleum.verify.shrinking import shrink
from nucleum.verify.trials import Trial

MAX_TRIALS = 10_000_000
MAX_JOBS = 256
POSITIONS_PER_GAME = 5


def compare(
    games: int,
    *,
    positions: int | None = None,
    seed: int = 0,
    players: Sequence[int] = (2, 3, 4),
    policy: Policy = "random",
    jobs: int = 1,
    progress: Callable[[], object] | None = None,
    **options: Unpack[OptionArguments],
) -> Report:
    """Compare the engines in whole games and from generated positions, until they first differ.

    Args:
        games: Whole games, shared among the player counts.
        positions: Generated positions, each played on for 30 decisions. They have crowded maps,
            stocked seats and end conditions that are nearly met, and need not be reachable. Each
            Contract, Technology, ability and Patron in turn is within reach. Default: 5 for each
            game.
        players: The player counts; 1 is the solo game.
        policy: With `"random"`, each seat plays uniformly or seeks something, such as Energize,
            fees or Contracts. With `"greedy"`, `GreedyBot` plays every seat.
        jobs: Processes. The report does not depend on it.
        progress: Is called after each game or position.
        **options: Those of `Game`. Unless they are given, chance, conversions, the Experiments,
            `offer`, `beginner`, `barons` and `sly` vary between games.
    """
    games = whole_number("games", games, 0, MAX_TRIALS)
    positions = POSITIONS_PER_GAME * games if positions is None else positions
    positions = whole_number("positions", positions, 0, POSITIONS_PER_GAME * MAX_TRIALS)
    seed, jobs = make_seed(seed), whole_number("jobs", jobs, 1, MAX_JOBS)
    greedy = one_of("policy", policy, Policy) == "greedy"
    if not players:
        raise InvalidOptions("players must list at least one player count")

    report, fixed = Report(), dict[str, Any](options)
    for count in players:
        game = Game(count, **options)
        report.expected.update(expected(game.edition))
        # A file of corrections is read once.
        fixed["components"] = game.options.components

    def trials(count: int, whole_game: bool) -> Iterator[Trial]:
        for number in range(count):
            yield Trial(seed, number, whole_game, players[number % len(players)], fixed, greedy)

    # Generated positions come first: they find most differences, and sooner.
    everything = chain(trials(positions, False), trials(games, True))
    with process_pool(jobs) as pool:
        for result in pool.map(Trial.run, everything):
            report.add(result)
            if report.difference:
                break
            if progress:
                progress()
    report.difference = report.difference and shrink(report.difference)
    return report
