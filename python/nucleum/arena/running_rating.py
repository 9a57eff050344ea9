"""The `rating` of a report, which programs may read. Nothing is ranked by it."""

from collections.abc import Iterable, Mapping

from nucleum.arena.figures import Rating
from nucleum.arena.results import SeatResult


class RunningRatings:
    """openskill's Plackett-Luce ratings, updated game by game."""

    def __init__(self, names: Iterable[str]) -> None:
        from openskill.models import PlackettLuce  # Slow to load, and simulations need none.

        # Bots do not change during a run, so their ratings need no drift.
        self._model = PlackettLuce(tau=0.0)
        self._ratings = {name: self._model.rating() for name in names}

    def add(self, by_bot: Mapping[str, list[SeatResult]], by_score: bool) -> None:
        """Adds one game, as the seats of each bot in it."""
        if len(by_bot) < 2:
            return
        best = [max((s.win > 0, s.score * by_score) for s in seats) for seats in by_bot.values()]
        ranks = [float(sum(other > own for other in best)) for own in best]
        rated = self._model.rate([[self._ratings[name]] for name in by_bot], ranks=ranks)
        self._ratings.update({name: team[0] for name, team in zip(by_bot, rated, strict=True)})

    def of(self, name: str) -> Rating:
        return Rating(self._ratings[name].mu, self._ratings[name].sigma)
