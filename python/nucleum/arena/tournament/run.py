"""Runs a tournament."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Unpack

from nucleum.arena.tournament.journal import Journal
from nucleum.arena.tournament.report import Report
from nucleum.arena.tournament.standings import Standings
from nucleum.editions.options import OptionArguments
from nucleum.errors import InvalidOptions
from nucleum.records import MAX_ACTIONS, Record, write_record
from nucleum.runs.entrants import BotSpec
from nucleum.runs.folder import RunFolder, with_files_read
from nucleum.runs.game_result import GameResult
from nucleum.runs.job import Job
from nucleum.runs.plan import ARENA, make_plan
from nucleum.runs.pools import Workers
from nucleum.runs.referee import Referee
from nucleum.runs.reporting import Progress
from nucleum.runs.schedule import Schedule
from nucleum.util.files import StrPath
from nucleum.util.workers import Pool

_Finished = tuple[GameResult, Record | None, dict[str, str]]

# Sending a task costs about as much as a game between quick bots, so those travel together.
_BATCH_SECONDS = 0.04
_LARGEST_BATCH = 64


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
        if folder:
            journal = Journal(folder.path)
            journal.read(standings.add)
        if folder and stored and records:
            journal.read(partial(_add_record, folder.path, schedule))
        if standings.is_over:
            if stored and plan.games > stored.games:
                logging.getLogger("nucleum").warning("the test is decided: no games are added")
            return standings.report()
        pool, job = stack.enter_context(workers.start(plan))
        if folder:
            folder.begin(job.plan)
            append = stack.enter_context(journal.appending())
        if progress:
            progress(standings.games, plan.games)
        plan = job.plan
        for result, record, files_read in _play_all(pool, job, standings.missing()):
            plan = with_files_read(plan, files_read, folder)
            if job.on_cluster and schedule.checked_replay(result) is None:
                raise InvalidOptions(f"a worker played game {result.game} by other rules")
            if folder:
                if record:
                    _keep_record(_record_path(folder.path, result), record)
                append(result)
            standings.add(result)
            if progress:
                progress(standings.games, plan.games)
            if standings.is_over:
                break
    return standings.report()


def _record_path(folder: Path, result: GameResult) -> Path:
    return folder / f"records/game-{result.game:06}.json"


def _keep_record(path: Path, record: Record) -> None:
    if len(record.actions) <= MAX_ACTIONS:
        path.parent.mkdir(exist_ok=True)
        write_record(path, record)


def _add_record(folder: Path, schedule: Schedule, result: GameResult) -> None:
    """For a game that was played before records were asked for."""
    if not (path := _record_path(folder, result)).exists():
        _keep_record(path, schedule.replay(result.deal, result.actions).record)


def _play_all(pool: Pool, job: Job, numbers: Iterator[int]) -> Iterator[_Finished]:
    played, seconds, whole_round = 0, 0.0, Schedule(job.plan).round
    # A bot that is not built in may hang, and would hold back the finished games of its batch.
    all_built_in = all(bot.command(()) is None for bot in job.plan.bots)

    def next_batch() -> list[int]:
        known = all_built_in and played >= whole_round and seconds > 0
        size = int(_BATCH_SECONDS * played / seconds) if known else 1
        return list(islice(numbers, max(1, min(size, _LARGEST_BATCH))))

    for batch in pool.map(partial(_play_batch, job), iter(next_batch, []), ordered=False):
        played += len(batch)
        seconds += sum(seat.seconds for result, *_ in batch for seat in result.seats)
        yield from batch


def _play_batch(job: Job, numbers: list[int]) -> list[_Finished]:
    referee = Referee(job)
    return [
        (result, game.record if job.plan.records or result.forfeit else None, referee.files_read)
        for game, result, _ in map(referee.play, numbers)
    ]
