"""The outcome of `nucleum simulate`, as data and as tables."""

from collections.abc import Iterator, Mapping
from typing import Any

import msgspec

from nucleum.arena.simulate.totals import Standing, Summary
from nucleum.arena.text_tables import estimate_text, matchup_lines
from nucleum.editions.options import Options
from nucleum.runs.stand_ins import marked, shared_note
from nucleum.stats.intervals import Estimate, Spread
from nucleum.util.text import counted, table


class Run(msgspec.Struct, frozen=True):
    """A simulation: what was played, how fast, and how it came out."""

    options: Options
    lineup: list[str]
    """The bot of each player."""
    seed: int
    threads: int
    seconds: float
    """The time spent on playing, without saving."""
    summary: Summary


def report_data(run: Run) -> dict[str, Any]:
    """What `nucleum simulate --json` prints."""
    options = run.options.to_dict()
    del options["chance"]
    rate = run.summary.games / run.seconds
    return {
        "options": options,
        "lineup": run.lineup,
        # As text, because many JSON readers round integers of 64 bits.
        "seed": str(run.seed),
        **msgspec.to_builtins(run.summary),
        "speed": {
            "threads": run.threads,
            "seconds": run.seconds,
            "games_per_second": rate,
            "decisions_per_second": rate * run.summary.decisions.mean,
        },
    }


def report_lines(run: Run) -> Iterator[str]:
    """What `nucleum simulate` prints."""
    summary = run.summary
    yield f"{counted(summary.games, 'game')} of {run.options.table_words()}, seed {run.seed}"
    yield f"Bots: {', '.join(run.lineup)}"
    yield ""
    seats = {
        f"Seat {seat}" if seat < run.options.players else f"Baron {seat}": standing
        for seat, standing in enumerate(summary.seats)
    }
    experiments = {
        f"Experiment {marked(name, summary.stand_ins)}": each
        for name, each in summary.experiments.items()
    }
    header = ["", "games", "wins", "win rate (95%)", "mean score (95%)", "sd", "min", "max"]
    rows, gap = [header, *_rows(seats)], [""] * len(header)
    if len(summary.bots) > 1:
        rows += [gap, *_rows({f"Bot {name}": each for name, each in summary.bots.items()})]
    yield from table([*rows, gap, *_rows(experiments)])
    yield from matchup_lines(summary.matchups, summary.stand_ins)
    yield from shared_note(summary.shared_stand_ins)
    yield ""
    lengths = [[name, *_spread(getattr(summary, name))] for name in ("turns", "decisions")]
    yield from table([["Game length", "mean", "sd", "min", "max"], *lengths])
    yield ""
    limit = counted(run.options.max_turns, "turn")
    yield f"Truncated at {limit}: {summary.truncated:,} ({summary.truncated / summary.games:.1%})"
    rate = summary.games / run.seconds
    games = f"{rate:,.0f}" if rate >= 10 else f"{rate:#.2g}"
    yield (
        f"Speed: {games} games and {rate * summary.decisions.mean:,.0f} decisions "
        f"a second ({run.seconds:.2f} s on {counted(run.threads, 'thread')})"
    )


def _rows(standings: Mapping[str, Standing]) -> Iterator[list[str]]:
    for label, each in standings.items():
        rate = Estimate(each.win_rate, *each.win_rate_interval or (None, None))
        score = Estimate(each.score.mean, *each.score_interval or (None, None))
        means = estimate_text(rate, percent=True), estimate_text(score, ",.1f")
        yield [label, f"{each.games:,}", f"{each.wins:,.1f}", *means, *_spread(each.score)[1:]]


def _spread(spread: Spread) -> list[str]:
    return [f"{spread.mean:,.1f}", f"{spread.sd:,.1f}", f"{spread.min:,}", f"{spread.max:,}"]
