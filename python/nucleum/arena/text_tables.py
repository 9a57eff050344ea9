"""The tables of reports, as lines of text."""

from collections.abc import Iterator, Mapping

from nucleum.arena.estimates import BotResults, Results
from nucleum.arena.pairs import Table
from nucleum.runs.stand_ins import footnote, marked
from nucleum.stats.intervals import Estimate
from nucleum.stats.sequential import Verdict
from nucleum.util.text import counted, table

RESULTS = ["games", "win rate (95%)", "mean score (95%)"]
# More Experiments side by side would not fit a terminal.
_COLUMNS = 6


def estimate_text(estimate: Estimate | None, form: str = ".1f", percent: bool = False) -> str:
    """A figure with as much of an interval as it has."""
    if estimate is None:
        return "-"
    mean, low, high = (
        None if number is None else format(number * (100 if percent else 1), form)
        for number in (estimate.mean, estimate.low, estimate.high)
    )
    if low and high:
        interval = f" ({low} to {high})"
    else:
        interval = f" (over {low})" if low else f" (under {high})" if high else ""
    return f"{mean}{'%' * percent}{interval}"


def result_cells(each: Results) -> list[str]:
    """The cells under `RESULTS`."""
    return [
        f"{each.games:,}",
        estimate_text(each.win_rate, percent=True),
        estimate_text(each.score),
    ]


def bot_lines(ranked: Mapping[str, BotResults], anchor: str | None) -> Iterator[str]:
    """The ranking."""
    rows = [
        [name, "0" if name == anchor else estimate_text(each.elo, "+z.0f"), *result_cells(each)]
        for name, each in ranked.items()
    ]
    yield from table([["Bot", "Elo (95%)", *RESULTS], *rows])


def time_lines(ranked: Mapping[str, BotResults]) -> Iterator[str]:
    """What a move took each bot, and its forfeits."""
    rows = [["Milliseconds a move", "processor", "clock", "slowest", "forfeits"]]
    for name, each in ranked.items():
        times = (each.processor_seconds_per_move, each.seconds_per_move, each.slowest_move)
        cells = ("-" if seconds is None else f"{seconds * 1000:,.3f}" for seconds in times)
        rows.append([f"  {name}", *cells, f"{each.forfeits:,}"])
    yield from table(rows)


def pair_lines(pairs: Table, names: list[str]) -> Iterator[str]:
    """Each bot against those ranked below it, and then a gap."""
    rows = [["Head to head", "games", "ahead (95%)", "paired margin (95%)"]]
    for place, name in enumerate(names):
        below = [other for other in names[place + 1 :] if other in pairs.get(name, ())]
        # All pairs of many bots would fill pages, and the JSON has them.
        for other in below if len(names) <= 5 else below[:1]:
            each = pairs[name][other]
            cells = estimate_text(each.ahead, percent=True), estimate_text(each.margin, "+z.1f")
            rows.append([f"  {name} against {other}", f"{each.games:,}", *cells])
    if len(rows) > 1:
        yield from (*table(rows), "")


def matchup_lines(matchups: Table, stand_ins: Mapping[str, list[str]]) -> Iterator[str]:
    """Experiment against Experiment, and then what the marks on Experiments mean."""
    if matchups:
        yield ""
        yield "How often the row's Experiment finished ahead of the column's, in % (95%)"
    for first in range(0, len(matchups), _COLUMNS):
        columns = list(matchups)[first : first + _COLUMNS]
        rows = [["", *(marked(name, stand_ins) for name in columns)]]
        for name, row in matchups.items():
            cells = (_short(row[other].ahead if other in row else None) for other in columns)
            rows.append([marked(name, stand_ins), *cells])
        yield from table(rows)
    yield from footnote(stand_ins)


def verdict_lines(verdict: Verdict) -> Iterator[str]:
    """What a sequential test found."""
    found = "neither bot is shown" if verdict.stronger is None else f"{verdict.stronger} is"
    yield (
        f"Sequential test: {found} stronger after {counted(verdict.deals, 'deal')} "
        f"(p = {verdict.p_value:.2g}, alpha = {verdict.alpha:g})."
    )
    if verdict.stronger is not None:
        yield "A run that stops on a lead overstates it: measure its size with another seed."


def _short(rate: Estimate | None) -> str:
    if rate is None:
        return "-"
    if rate.low is None or rate.high is None:
        return f"{rate.mean * 100:.0f}"
    return f"{rate.mean * 100:.0f} ({rate.low * 100:.0f}-{rate.high * 100:.0f})"
