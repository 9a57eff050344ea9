"""The outcome of a tournament, as data and as tables."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import msgspec

from nucleum.arena.results import Forfeit
from nucleum.arena.statistics import Estimate
from nucleum.util.text import counted, printable, table

FORFEITS_SHOWN = 3

_RESULTS = ["games", "win rate (95%)", "mean score (95%)"]


class Results(msgspec.Struct, frozen=True):
    """How a seat, a bot or an Experiment did. An estimate is None without games."""

    games: int
    wins: float
    """A shared win counts in part."""
    win_rate: Estimate | None
    score: Estimate | None
    """The mean score over the games that nobody forfeited."""


class Rating(msgspec.Struct, frozen=True):
    """A bot's strength and its uncertainty, in openskill's Plackett-Luce model."""

    mu: float
    sigma: float


class Standing(Results, frozen=True):
    """How one bot did."""

    rating: Rating
    forfeits: int
    moves: int
    seconds_per_move: float | None
    slowest_move: float | None
    experiments: dict[str, Results]


class Report(msgspec.Struct, frozen=True, kw_only=True):
    """The outcome of a tournament. `print` shows it as tables."""

    options: dict[str, Any]
    seed: int
    games: int
    games_per_deal: int
    truncated: int
    forfeited: int
    bots: dict[str, Standing]
    seats: list[Results]
    experiments: dict[str, Results]
    forfeits: list[Forfeit]
    """The first few of each bot. The run's folder has them all."""

    def to_dict(self) -> dict[str, Any]:
        """What `nucleum arena --json` prints."""
        return json_data(self, self.seed)

    def __str__(self) -> str:
        return "\n".join(map(printable, _report_lines(self)))


def json_data(report: msgspec.Struct, seed: int) -> dict[str, Any]:
    """A report for JSON. The seed is text, because many readers round integers of 64 bits."""
    return {**msgspec.to_builtins(report), "seed": str(seed)}


def first_forfeits(forfeits: list[Forfeit]) -> list[Forfeit]:
    """The first few of each bot, in the order of their games."""
    seen: Counter[str] = Counter()
    first = []
    for forfeit in sorted(forfeits, key=lambda each: each.game):
        seen[forfeit.bot] += 1
        if seen[forfeit.bot] <= FORFEITS_SHOWN:
            first.append(forfeit)
    return first


def forfeit_lines(count: int, shown: list[Forfeit]) -> Iterator[str]:
    """The number of forfeits, and a line for each of those shown."""
    yield f"Forfeited: {count:,}"
    for forfeit in shown:
        yield f"  game {forfeit.game}, {forfeit.bot}, {forfeit.kind}: {forfeit.reason}"
    if count > len(shown):
        yield f"  and {count - len(shown):,} more"


def _report_lines(report: Report) -> Iterator[str]:
    players = counted(report.options["players"], "player")
    deals = counted(-(-report.games // report.games_per_deal), "deal")
    yield f"{counted(report.games, 'game')} of {players} on {deals}, seed {report.seed}"
    yield ""
    ranked = sorted(report.bots.items(), key=lambda entry: -entry[1].rating.mu)
    header = ["Bot", *_RESULTS, "rating", "ms a move", "slowest", "forfeits"]
    yield from table([header, *([name, *_standing(each)] for name, each in ranked)])
    yield ""
    rows = [[f"Seat {seat}", *_results(each)] for seat, each in enumerate(report.seats)]
    for experiment, overall in report.experiments.items():
        rows.append([f"Experiment {experiment}", *_results(overall)])
        rows += [
            [f"  {name}", *_results(each.experiments[experiment])]
            for name, each in ranked
            if experiment in each.experiments
        ]
    yield from table([["", *_RESULTS], *rows])
    yield ""
    yield f"Truncated at {counted(report.options['max_turns'], 'turn')}: {report.truncated:,}"
    yield from forfeit_lines(report.forfeited, report.forfeits)
    if report.games % report.games_per_deal:
        yield f"The last deal is not whole: a multiple of {report.games_per_deal} games is fairer."


def _standing(each: Standing) -> list[str]:
    times = (each.seconds_per_move, each.slowest_move)
    return [
        *_results(each),
        f"{each.rating.mu:.1f} +- {each.rating.sigma:.1f}",
        *("-" if seconds is None else f"{seconds * 1000:,.3f}" for seconds in times),
        f"{each.forfeits:,}",
    ]


def _results(each: Results) -> list[str]:
    return [f"{each.games:,}", _estimate(each.win_rate, 100, "%"), _estimate(each.score, 1, "")]


def _estimate(estimate: Estimate | None, scale: int, unit: str) -> str:
    if estimate is None:
        return "-"
    mean = f"{estimate.mean * scale:.1f}{unit}"
    if estimate.low is None or estimate.high is None:
        return mean
    return f"{mean} ({estimate.low * scale:.1f} to {estimate.high * scale:.1f})"
