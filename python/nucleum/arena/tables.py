"""A tournament's report as text."""

from collections.abc import Iterator

from nucleum.arena.intervals import Estimate
from nucleum.arena.report import Report, Results, Standing
from nucleum.arena.results import Forfeit
from nucleum.util.text import counted, printable, table

_RESULTS = ["games", "win rate (95%)", "mean score (95%)"]


def report_lines(report: Report) -> Iterator[str]:
    return map(printable, _lines(report))


def forfeit_lines(count: int, shown: list[Forfeit]) -> Iterator[str]:
    yield f"Forfeited: {count:,}"
    for forfeit in shown:
        yield f"  game {forfeit.game}, {forfeit.bot}, {forfeit.kind}: {forfeit.reason}"
    if count > len(shown):
        yield f"  and {count - len(shown):,} more"


def _lines(report: Report) -> Iterator[str]:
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
