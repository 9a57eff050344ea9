"""Adds games up in the order of their numbers, so that no result depends on when they finish."""

from collections import Counter, defaultdict
from collections.abc import Iterator

import msgspec

from nucleum.arena.estimates import BotResults, Results
from nucleum.arena.pairs import both_ways
from nucleum.arena.tournament.bot_sums import BotSums, add_seats
from nucleum.arena.tournament.comparisons import Comparisons
from nucleum.arena.tournament.report import Report
from nucleum.errors import InvalidData
from nucleum.runs.entrants import BARON
from nucleum.runs.game_result import Forfeit, GameResult, SeatResult
from nucleum.runs.plan import Plan
from nucleum.runs.reporting import first_forfeits
from nucleum.runs.schedule import Schedule
from nucleum.runs.stand_ins import shared_stand_ins, stand_ins_of
from nucleum.stats.intervals import Estimate, Sums


class Standings:
    """A tournament so far. It holds on only to the games that overtook an unfinished one."""

    def __init__(self, plan: Plan) -> None:
        schedule = Schedule(plan)
        game = schedule.start(0)
        self._plan, self._round, self._options = plan, schedule.round, game.options
        self._next = self._truncated = 0
        self._early: dict[int, GameResult] = {}
        names = [bot.name for bot in plan.bots] + [BARON] * (game.num_seats > game.num_players)
        self._bots = {name: BotSums() for name in names}
        self._seats = [Sums() for _ in range(game.num_seats)]
        self._experiments: defaultdict[str, Sums] = defaultdict(Sums)
        self._forfeit_counts: Counter[str] = Counter()
        self._forfeits: list[Forfeit] = []
        self._comparisons = Comparisons(plan, names, self._round)

    @property
    def is_over(self) -> bool:
        """Whether every game is here, or a sequential test needs no more."""
        test = self._comparisons.test
        return self._next == self._plan.games or bool(test and test.stronger)

    @property
    def games(self) -> int:
        """How many games have been added."""
        return self._next + len(self._early)

    def missing(self) -> Iterator[int]:
        """The numbers of the games that are not here now."""
        early = set(self._early)
        return (number for number in range(self._next, self._plan.games) if number not in early)

    def add(self, result: GameResult) -> None:
        """Takes a game in any order. Raises `InvalidData` for one that does not fit the run."""
        names = {seat.bot for seat in result.seats}
        fits = len(result.seats) == len(self._seats) and names <= self._bots.keys()
        fits = fits and result.deal == result.game // self._round
        if not fits or not 0 <= result.game < self._plan.games:
            raise InvalidData("is no game of this run")
        check_seats(result)
        self._early[result.game] = msgspec.structs.replace(result, actions=[])
        # Games that overtook the deciding one are left out, or the report would depend on jobs.
        while self._next in self._early and not self.is_over:
            self._count(self._early.pop(self._next))
            self._next += 1

    def report(self) -> Report:
        """The report on the games before the first missing one."""
        compared = self._comparisons.with_last_deal()
        (anchor, elos), played = compared.elo.ratings(), sorted(self._experiments)
        return Report(
            options=self._plan.options,
            seed=int(self._plan.seed),
            games=self._next,
            games_per_deal=self._round,
            truncated=self._truncated,
            forfeited=self._forfeit_counts.total(),
            bots={name: self._standing(name, elos.get(name)) for name in self._bots},
            seats=[*map(self._results, self._seats)],
            experiments=self._by_name(self._experiments),
            forfeits=list(self._forfeits),
            elo_anchor=anchor,
            pairs=both_ways(compared.pairs.bots, list(self._bots)),
            matchups=both_ways(compared.pairs.experiments, played),
            stand_ins=stand_ins_of(self._options, played),
            shared_stand_ins=shared_stand_ins(self._options),
            sequential=compared.test.verdict() if compared.test else None,
            intervals="deals",
        )

    def _standing(self, name: str, elo: Estimate | None) -> BotResults:
        bot = self._bots[name]
        return BotResults(
            **msgspec.structs.asdict(self._results(bot)),
            forfeits=self._forfeit_counts[name],
            moves=bot.moves,
            seconds_per_move=bot.seconds / bot.moves if bot.moves else None,
            slowest_move=bot.slowest if bot.moves else None,
            experiments=self._by_name(bot.experiments),
            elo=elo,
            processor_seconds_per_move=(
                bot.processor_seconds / bot.measured_moves if bot.measured_moves else None
            ),
        )

    def _results(self, sums: Sums) -> Results:
        wins, scores = sums.wins, sums.scores
        return Results(wins.count, wins.total, wins.rate(), scores.mean())

    def _by_name(self, sums: dict[str, Sums]) -> dict[str, Results]:
        return {name: self._results(sums[name]) for name in sorted(sums)}

    def _count(self, result: GameResult) -> None:
        by_bot: defaultdict[str, list[SeatResult]] = defaultdict(list)
        for seat, sums in zip(result.seats, self._seats, strict=True):
            by_bot[seat.bot].append(seat)
            add_seats(sums, result, [seat])
            if seat.experiment is not None:
                add_seats(self._experiments[seat.experiment], result, [seat])
        for name, seats in by_bot.items():
            self._bots[name].add(result, seats)
        self._truncated += result.truncated
        if forfeit := result.forfeit:
            self._forfeit_counts[forfeit.bot] += 1
            self._forfeits = first_forfeits([*self._forfeits, forfeit])
        self._comparisons.add(result)


def check_seats(result: GameResult) -> None:
    """Raises `InvalidData` for a stored game whose figures no game gives."""
    if not all(0 <= seat.win <= 1 and abs(seat.score) < 2**31 for seat in result.seats):
        raise InvalidData("has a win or a score that no game gives")
