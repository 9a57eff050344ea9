"""Adds games up in the order of their numbers, so that no result depends on when they finish."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from statistics import fmean

import msgspec
from openskill.models import PlackettLuce

from nucleum.arena.entrants import BARON
from nucleum.arena.intervals import Sample
from nucleum.arena.plan import Plan
from nucleum.arena.report import FORFEITS_SHOWN, Rating, Report, Results, Standing
from nucleum.arena.results import Forfeit, GameResult, SeatResult
from nucleum.arena.schedule import Schedule
from nucleum.errors import InvalidData


class _Sums:
    def __init__(self) -> None:
        self._wins, self._scores = Sample(), Sample()

    def add(self, result: GameResult, seats: list[SeatResult]) -> None:
        self._wins.add(result.deal, sum(seat.win for seat in seats))
        if result.forfeit is None:
            self._scores.add(result.deal, fmean([seat.score for seat in seats]))

    def results(self) -> Results:
        return Results(self._wins.count, self._wins.total, self._wins.rate(), self._scores.mean())


class _BotSums(_Sums):
    def __init__(self) -> None:
        super().__init__()
        self._experiments: defaultdict[str, _Sums] = defaultdict(_Sums)
        self._moves, self._seconds, self._slowest = 0, 0.0, 0.0

    def add(self, result: GameResult, seats: list[SeatResult]) -> None:
        super().add(result, seats)
        for seat in seats:
            if seat.experiment is not None:
                self._experiments[seat.experiment].add(result, [seat])
            self._moves += seat.moves
            self._seconds += seat.seconds
            self._slowest = max(self._slowest, seat.slowest)

    def standing(self, rating: Rating, forfeits: int) -> Standing:
        return Standing(
            **msgspec.structs.asdict(self.results()),
            rating=rating,
            forfeits=forfeits,
            moves=self._moves,
            seconds_per_move=self._seconds / self._moves if self._moves else None,
            slowest_move=self._slowest if self._moves else None,
            experiments=_by_name(self._experiments),
        )


class Tally:
    """It holds only the games that overtook an unfinished one."""

    def __init__(self, plan: Plan) -> None:
        schedule = Schedule(plan)
        game = schedule.start(0)
        self._plan, self._round = plan, schedule.round
        self._next = self._truncated = 0
        self._early: dict[int, GameResult] = {}
        names = [bot.name for bot in plan.bots] + [BARON] * (game.num_seats > game.num_players)
        self._bots = {name: _BotSums() for name in names}
        self._seats = [_Sums() for _ in range(game.num_seats)]
        self._experiments: defaultdict[str, _Sums] = defaultdict(_Sums)
        self._forfeit_counts: Counter[str] = Counter()
        self._forfeits: list[Forfeit] = []
        # Bots do not change during a run, so their ratings need no drift.
        self._model = PlackettLuce(tau=0.0)
        self._ratings = {name: self._model.rating() for name in names}

    @property
    def games(self) -> int:
        return self._next + len(self._early)

    def missing(self) -> Iterator[int]:
        """The numbers of the games that are not here now."""
        early = set(self._early)
        return (number for number in range(self._next, self._plan.games) if number not in early)

    def add(self, result: GameResult) -> None:
        names = {seat.bot for seat in result.seats}
        fits = len(result.seats) == len(self._seats) and names <= self._bots.keys()
        if not fits or not 0 <= result.game < self._plan.games:
            raise InvalidData("is no game of this run")
        if not all(0 <= seat.win <= 1 and abs(seat.score) < 2**31 for seat in result.seats):
            raise InvalidData("has a win or a score that no game gives")
        if result.game < self._next or result.game in self._early:
            raise InvalidData(f"repeats game {result.game}")
        self._early[result.game] = msgspec.structs.replace(result, actions=[])
        while self._next in self._early:
            self._count(self._early.pop(self._next))
            self._next += 1

    def report(self) -> Report:
        ratings = {name: Rating(each.mu, each.sigma) for name, each in self._ratings.items()}
        return Report(
            options=self._plan.options,
            seed=int(self._plan.seed),
            games=self._next,
            games_per_deal=self._round,
            truncated=self._truncated,
            forfeited=self._forfeit_counts.total(),
            bots={
                name: sums.standing(ratings[name], self._forfeit_counts[name])
                for name, sums in self._bots.items()
            },
            seats=[sums.results() for sums in self._seats],
            experiments=_by_name(self._experiments),
            forfeits=list(self._forfeits),
        )

    def _count(self, result: GameResult) -> None:
        by_bot: defaultdict[str, list[SeatResult]] = defaultdict(list)
        for seat, sums in zip(result.seats, self._seats, strict=True):
            by_bot[seat.bot].append(seat)
            sums.add(result, [seat])
            if seat.experiment is not None:
                self._experiments[seat.experiment].add(result, [seat])
        for name, seats in by_bot.items():
            self._bots[name].add(result, seats)
        self._truncated += result.truncated
        if forfeit := result.forfeit:
            self._forfeit_counts[forfeit.bot] += 1
            if self._forfeit_counts[forfeit.bot] <= FORFEITS_SHOWN:
                self._forfeits.append(forfeit)
        if len(by_bot) > 1:
            self._rate(by_bot, by_score=forfeit is None)

    def _rate(self, by_bot: dict[str, list[SeatResult]], by_score: bool) -> None:
        best = [max((s.win > 0, s.score * by_score) for s in seats) for seats in by_bot.values()]
        ranks = [float(sum(other > own for other in best)) for own in best]
        rated = self._model.rate([[self._ratings[name]] for name in by_bot], ranks=ranks)
        self._ratings.update({name: team[0] for name, team in zip(by_bot, rated, strict=True)})


def _by_name(sums: dict[str, _Sums]) -> dict[str, Results]:
    return {name: sums[name].results() for name in sorted(sums)}
