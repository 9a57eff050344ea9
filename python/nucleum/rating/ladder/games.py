"""The games of a rating run, counted in the order of their deals, whenever they finish."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Literal, TypeAlias

import msgspec

from nucleum.arena.tournament.playing import Pairing
from nucleum.arena.tournament.standings import check_seats
from nucleum.errors import InvalidData
from nucleum.rating.ladder.plan import RatingPlan
from nucleum.runs.game_result import Forfeit, GameResult
from nucleum.runs.reporting import first_forfeits
from nucleum.stats.ladder import LadderTest

Stop: TypeAlias = Literal["precision", "bound", "budget", "forfeits"]

GIVE_UP = 10
"""A bot that forfeits all of its first so many deals, or puzzles, is given no more."""


class LadderGames:
    """The bot's games so far. It sits in seat 0 of even games, and in seat 1 of odd ones."""

    def __init__(self, plan: RatingPlan) -> None:
        self._plan, self.test = plan, LadderTest(plan.ladder, plan.precision)
        self._levels = {bot.name: level for level, bot in enumerate(plan.bots) if level}
        self._early: dict[int, GameResult] = {}
        self.games: Counter[int] = Counter()
        """By level."""
        self.wins: defaultdict[int, float] = defaultdict(float)
        self.forfeited = 0
        self.forfeits: list[Forfeit] = []
        self.to_review: dict[int, GameResult] = {}
        """By number: one game of each of the first deals, from each seat in turn."""

    @property
    def stop(self) -> Stop | None:
        """Why no more games are needed."""
        if self.forfeited == 2 * self.test.deals == 2 * GIVE_UP:
            return "forfeits"
        if self.test.is_beyond:
            return "bound"
        if self.test.is_precise:
            return "precision"
        return "budget" if 2 * self.test.deals >= self._plan.games else None

    def progress(self) -> tuple[int, int]:
        """The games that are here, and about how many it will take."""
        counted, done = 2 * self.test.deals, 2 * self.test.deals + len(self._early)
        needed = counted * (self.test.margin / self._plan.precision) ** 2 if counted else math.inf
        return done, int(min(max(needed, done + 1), self._plan.games))

    def missing(self) -> Iterator[Pairing]:
        """The games of the present round that are not here."""
        end = min(2 * self.test.round_end, self._plan.games)
        numbers = [n for n in range(2 * self.test.deals, end) if n not in self._early]
        return iter([(number, self._rival(number)) for number in numbers])

    def add(self, result: GameResult) -> None:
        """Takes a game in any order. Raises `InvalidData` for one that does not fit the run."""
        names = [seat.bot for seat in result.seats][:: -1 if result.game % 2 else 1]
        fits = len(names) == 2 and names[0] == self._plan.bots[0].name and names[1] in self._levels
        if not (fits and 0 <= result.game < self._plan.games and result.deal == result.game // 2):
            raise InvalidData("is no game of this run")
        check_seats(result)
        other = self._early.get(result.game ^ 1)
        if other and self._level_of(other) != self._level_of(result):
            raise InvalidData(f"has another opponent than game {other.game} of its deal")
        is_kept = result.deal < self._plan.reviews
        self._early[result.game] = (
            result if is_kept else msgspec.structs.replace(result, actions=[])
        )
        # Games that overtook the deciding one are left out, or the report would depend on jobs.
        while not self.stop and {first := 2 * self.test.deals, first + 1} <= self._early.keys():
            self._count([self._early.pop(first), self._early.pop(first + 1)])

    def holds(self, number: int) -> bool:
        """Whether this game is here, counted or not."""
        return 0 <= number < 2 * self.test.deals or number in self._early

    def _level_of(self, result: GameResult) -> int:
        """The opponent in a game."""
        return self._levels[result.seats[1 - result.game % 2].bot]

    def _rival(self, number: int) -> int:
        # A deleted game may have gone otherwise when played again, and so changed later opponents.
        other = self._early.get(number ^ 1)
        return self._level_of(other) if other else self.test.opponent(number // 2) + 1

    def _count(self, pair: list[GameResult]) -> None:
        deal, level = pair[0].deal, self._level_of(pair[0])
        points = sum(result.seats[seat].win for seat, result in enumerate(pair))
        self.test.add_deal(level - 1, points)
        self.games[level] += 2
        self.wins[level] += points
        forfeits = [result.forfeit for result in pair if result.forfeit]
        self.forfeited += len(forfeits)
        self.forfeits = first_forfeits([*self.forfeits, *forfeits])
        if deal < self._plan.reviews:
            self.to_review[pair[deal % 2].game] = pair[deal % 2]
