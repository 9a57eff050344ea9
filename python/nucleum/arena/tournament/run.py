"""Runs a tournament."""

import logging
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from typing import Unpack

from nucleum.arena.tournament.journal import game_journal
from nucleum.arena.tournament.playing import add_record, begin_run
from nucleum.arena.tournament.report import Report
from nucleum.arena.tournament.standings import Standings
from nucleum.editions.options import OptionArguments
from nucleum.errors import InvalidOptions
from nucleum.runs.entrants import BotSpec
from nucleum.runs.folder import RunFolder
from nucleum.runs.plan import ARENA, make_plan
from nucleum.runs.pools import Workers
from nucleum.runs.reporting import Progress
from nucleum.runs.schedule import Schedule
from nucleum.util.files import StrPath


def run_arena(
    bots: Sequence[BotSpec] | None = None,
    games: int | None = None,
    *,
    players: int | None = None,
    seed: int | None = None,
    out: StrPath | None = None,
    resume: bool = False,
    jobs: int | None = None,
    cluster: str | None = None,
    time_limit: float | None = None,
    pick: bool | None = None,
    records: bool | None = None,
    sequential: bool | None = None,
    alpha: float | None = None,
    progress: Progress | None = None,
    **options: Unpack[OptionArguments],
) -> Report:
    """Play a tournament, as `nucleum arena` does. See docs/appendix/runs.md#tournaments.

    A script needs the guard `if __name__ == "__main__"`, since other processes import it.

    Args:
        bots: 1 to 16. Each is a spec as for `make_bot`, or `"exec:COMMAND"`, with `"NAME="` before
            it if you wish; or a class or function at the top level of a file that makes the bot, or
            a `functools.partial` of one.
        games: Default: 200, rounded up to two or more whole deals; 10,000 with `sequential`.
        players: Default: one for each bot, or 2 for more than 4 bots. With 1, each bot plays the
            Baron.
        seed: Fixes every game. Default: one from the system.
        out: The folder in which the run is kept. Default: none.
        resume: Finish or extend the run in `out`.
        jobs: Local processes. Default: 1, which plays in the calling process.
        cluster: The address of a Dask scheduler, in place of `jobs`.
        time_limit: Seconds for each move of a bot that is not built in. Default: 10.
        pick: The bots pick their Experiments, which are otherwise dealt.
        records: Keep a record of every game, and not only of forfeits.
        sequential: Stop once one of two bots is shown stronger.
        alpha: That test's risk of naming a bot that is not stronger. Default: 0.05. It implies
            `sequential`.
        progress: Is called with the number of finished games and of all games.
        **options: Those of `Game`.
    """
    workers = Workers(jobs, cluster)
    if out is None and (resume or records):
        raise InvalidOptions(f"{'resume' if resume else 'records'} needs a folder: give out")
    overrides = {"bots": bots, "players": players, "seed": seed, "games": games}
    test = {"sequential": sequential, "alpha": alpha}
    with ExitStack() as stack:
        folder = None if out is None else stack.enter_context(RunFolder(out, ARENA, resume))
        stored = folder.stored if folder else None
        plan = make_plan(
            ARENA,
            stored,
            options,
            **overrides,
            **test,
            time_limit=time_limit,
            pick=pick,
            records=records,
        )
        standings, schedule = Standings(plan), Schedule(plan)
        journal = game_journal(folder.path if folder else None)
        journal.read(standings.add)
        if folder and stored and records:
            journal.read(partial(add_record, folder.path, schedule))
        if standings.is_over:
            if stored and plan.games > stored.games:
                logging.getLogger("nucleum").warning("the test is decided: no games are added")
            return standings.report()
        runner = stack.enter_context(begin_run(workers, plan, folder, journal))
        if progress:
            progress(standings.games, plan.games)
        for result in runner.play((number, None) for number in standings.missing()):
            standings.add(result)
            if progress:
                progress(standings.games, plan.games)
            if standings.is_over:
                break
    return standings.report()
