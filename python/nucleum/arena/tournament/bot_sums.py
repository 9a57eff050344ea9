"""The running sums of one bot in a tournament."""

from collections import defaultdict
from statistics import fmean

from nucleum.runs.game_result import GameResult, SeatResult
from nucleum.stats.intervals import Sums


class BotSums(Sums):
    """Its wins and scores, overall and by Experiment, and its times."""

    def __init__(self) -> None:
        super().__init__()
        self.experiments: defaultdict[str, Sums] = defaultdict(Sums)
        self.moves, self.seconds, self.slowest = 0, 0.0, 0.0
        self.measured_moves, self.processor_seconds = 0, 0.0

    def add(self, result: GameResult, seats: list[SeatResult]) -> None:
        add_seats(self, result, seats)
        for seat in seats:
            if seat.experiment is not None:
                add_seats(self.experiments[seat.experiment], result, [seat])
            self.moves += seat.moves
            self.seconds += seat.seconds
            self.slowest = max(self.slowest, seat.slowest)
            if seat.processor_seconds is not None:
                self.measured_moves += seat.moves
                self.processor_seconds += seat.processor_seconds


def add_seats(sums: Sums, result: GameResult, seats: list[SeatResult]) -> None:
    """Adds these seats of one game as one result."""
    sums.wins.add(result.deal, sum(seat.win for seat in seats))
    if result.forfeit is None:
        sums.scores.add(result.deal, fmean([seat.score for seat in seats]))
