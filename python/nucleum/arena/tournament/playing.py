"""Plays a run's games on its workers, and keeps each in its folder as it finishes."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import islice
from pathlib import Path

from nucleum.arena.tournament.journal import Journal
from nucleum.errors import InvalidOptions
from nucleum.records import MAX_ACTIONS, Record, write_record
from nucleum.runs.folder import RunFolder, with_files_read
from nucleum.runs.game_result import GameResult
from nucleum.runs.job import Job
from nucleum.runs.plan import Plan
from nucleum.runs.pools import Workers
from nucleum.runs.referee import Referee
from nucleum.runs.schedule import Schedule
from nucleum.util.workers import Pool

Pairing = tuple[int, int | None]
"""A game's number, and the `rival` of `Schedule.seating`."""

_Finished = tuple[GameResult, Record | None, dict[str, str]]

# Sending a task costs about as much as a game between quick bots, so those travel together.
_BATCH_SECONDS = 0.04
_LARGEST_BATCH = 64


class Runner:
    """The workers of a run that has begun."""

    def __init__(
        self, pool: Pool, job: Job, folder: RunFolder | None, append: Callable[[GameResult], None]
    ) -> None:
        self.pool, self.job, self._folder, self._append = pool, job, folder, append
        self._plan, self._schedule = job.plan, Schedule(job.plan)

    def play(self, pairings: Iterator[Pairing]) -> Iterator[GameResult]:
        """The games as they finish, each after it has been stored."""
        for result, record, files_read in self._play_all(pairings):
            self.note_files(files_read)
            if self.job.on_cluster and self._schedule.checked_replay(result) is None:
                raise InvalidOptions(f"a worker played game {result.game} by other rules")
            if self._folder and record:
                _keep_record(_record_path(self._folder.path, result), record)
            self._append(result)
            yield result

    def note_files(self, files_read: Mapping[str, str]) -> None:
        """Adds the digests of files that a bot has read. Raises `InvalidOptions` if one changed."""
        self._plan = with_files_read(self._plan, files_read, self._folder)

    def _play_all(self, pairings: Iterator[Pairing]) -> Iterator[_Finished]:
        played, seconds = 0, 0.0
        # A bot that is not built in may hang, and would hold back the finished games of its batch.
        all_built_in = all(bot.command(()) is None for bot in self._plan.bots)

        def next_batch() -> list[Pairing]:
            known = all_built_in and played >= self._schedule.round and seconds > 0
            size = int(_BATCH_SECONDS * played / seconds) if known else 1
            return list(islice(pairings, max(1, min(size, _LARGEST_BATCH))))

        work = partial(_play_batch, self.job)
        for batch in self.pool.map(work, iter(next_batch, []), ordered=False):
            played += len(batch)
            seconds += sum(seat.seconds for result, *_ in batch for seat in result.seats)
            yield from batch


@contextmanager
def begin_run(
    workers: Workers, plan: Plan, folder: RunFolder | None, journal: Journal[GameResult]
) -> Iterator[Runner]:
    """Starts the workers and the bots, and only then writes to the folder."""
    with ExitStack() as stack:
        pool, job = stack.enter_context(workers.start(plan))
        if folder:
            folder.begin(job.plan)
        yield Runner(pool, job, folder, stack.enter_context(journal.appending()))


def add_record(folder: Path, schedule: Schedule, result: GameResult) -> None:
    """Writes the record of a game that was stored without one."""
    if not (path := _record_path(folder, result)).exists():
        _keep_record(path, schedule.replay(result.deal, result.actions).record)


def _record_path(folder: Path, result: GameResult) -> Path:
    return folder / f"records/game-{result.game:06}.json"


def _keep_record(path: Path, record: Record) -> None:
    if len(record.actions) <= MAX_ACTIONS:
        path.parent.mkdir(exist_ok=True)
        write_record(path, record)


def _play_batch(job: Job, pairings: list[Pairing]) -> list[_Finished]:
    referee = Referee(job)
    return [
        (result, game.record if job.plan.records or result.forfeit else None, referee.files_read)
        for game, result, _ in (referee.play(number, rival=rival) for number, rival in pairings)
    ]
