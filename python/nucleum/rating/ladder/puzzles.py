"""The puzzles of a rating run. The bot is seated as for a game, so any kind of bot can try them."""

from contextlib import ExitStack

import msgspec

from nucleum.bots.deciding import derived_seed
from nucleum.errors import InvalidData
from nucleum.rating.endgames.making import Band, band_of
from nucleum.rating.endgames.puzzle import Puzzle
from nucleum.rating.ladder.games import GIVE_UP
from nucleum.runs.game_result import Fault, Forfeit
from nucleum.runs.job import Job
from nucleum.runs.processes.seats import Seat, take_seat
from nucleum.runs.referee import Referee


class PuzzleResult(msgspec.Struct, frozen=True):
    """One line of `puzzles.jsonl`."""

    puzzle: int
    band: Band
    best: int
    lead: int | None
    """None after a forfeit."""
    forfeit: Forfeit | None

    @property
    def solved(self) -> bool:
        return self.lead is not None and self.lead >= self.best


class PuzzleResults:
    """The tries so far, out of the first `count` puzzles."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._results: dict[int, PuzzleResult] = {}

    def add(self, result: PuzzleResult) -> None:
        """Raises `InvalidData` for one that does not fit the run."""
        if not 0 <= result.puzzle < self._count:
            raise InvalidData("is no puzzle of this run")
        self._results[result.puzzle] = result

    def progress(self) -> tuple[int, int]:
        return len(self._results), self._count

    def missing(self) -> list[int]:
        """Those to try next. All but the first few wait until one of those was not forfeited."""
        first = (self._results.get(number) for number in range(GIVE_UP))
        can_answer = any(result and not result.forfeit for result in first)
        due = self._count if can_answer else min(self._count, GIVE_UP)
        return [number for number in range(due) if number not in self._results]

    def in_order(self) -> list[PuzzleResult]:
        return [self._results[number] for number in sorted(self._results)]


def try_puzzle(job: Job, puzzle: Puzzle) -> tuple[PuzzleResult, dict[str, str]]:
    """The try of the job's first bot, and the digests of the files that it read."""
    referee, bot, attempt = Referee(job), job.plan.bots[0], puzzle.attempt()
    seed = derived_seed(job.plan.seed, "puzzle", puzzle.number) % 2**32
    players: list[Seat] = []
    forfeit = None
    with ExitStack() as cleanup:
        try:
            players.append(take_seat(job, bot, attempt.game, puzzle.seat, seed, cleanup))
            while not attempt.is_over:
                attempt.play(players[0].decide(attempt.game)[0])
        except Fault as fault:
            referee.check_blame(fault, bot, started=bool(players))
            forfeit = Forfeit(puzzle.number, puzzle.seat, bot.name, fault.kind, str(fault))
        game = attempt.game
        referee.finish(players, game, [] if forfeit else game.returns(), forfeit)
    lead = None if forfeit else attempt.lead
    result = PuzzleResult(puzzle.number, band_of(puzzle), puzzle.best, lead, forfeit)
    return result, referee.files_read
