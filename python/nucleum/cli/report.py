"""The outcome of a run of games, for people and for scripts."""

from collections.abc import Iterator, Mapping
from typing import Any

import msgspec

from nucleum.cli.output import counted, table
from nucleum.cli.statistics import Spread, Standing, Summary
from nucleum.editions.options import Options


class Run(msgspec.Struct, frozen=True):
    options: Options
    lineup: list[str]
    """The bot of each player."""
    seed: int
    threads: int
    seconds: float
    """Spent on playing, and not on saving."""
    summary: Summary

    @property
    def games_per_second(self) -> float:
        return self.summary.games / self.seconds

    @property
    def decisions_per_second(self) -> float:
        return self.games_per_second * self.summary.decisions.mean


def report_data(run: Run) -> dict[str, Any]:
    options = run.options.to_dict()
    del options["chance"]
    return {
        "options": options,
        "lineup": run.lineup,
        # As text, because many JSON readers round integers of 64 bits.
        "seed": str(run.seed),
        **msgspec.to_builtins(run.summary),
        "speed": {
            "threads": run.threads,
            "seconds": run.seconds,
            "games_per_second": run.games_per_second,
            "decisions_per_second": run.decisions_per_second,
        },
    }


def report_lines(run: Run) -> Iterator[str]:
    summary = run.summary
    yield f"{counted(summary.games, 'game')} of {run.options.table_words()}, seed {run.seed}"
    yield f"Bots: {', '.join(run.lineup)}"
    yield ""
    seats = {
        f"Seat {seat}" if seat < run.options.players else f"Baron {seat}": standing
        for seat, standing in enumerate(summary.seats)
    }
    experiments = {f"Experiment {name}": each for name, each in summary.experiments.items()}
    header = ["", "games", "wins", "win rate", "mean score", "sd", "min", "max"]
    rows, gap = [header, *_standings(seats)], [""] * len(header)
    if len(summary.bots) > 1:
        rows += [gap, *_standings({f"Bot {name}": each for name, each in summary.bots.items()})]
    yield from table([*rows, gap, *_standings(experiments)])
    yield ""
    yield from table(
        [
            ["Game length", "mean", "sd", "min", "max"],
            ["turns", *_spread(summary.turns)],
            ["decisions", *_spread(summary.decisions)],
        ]
    )
    yield ""
    limit = counted(run.options.max_turns, "turn")
    yield f"Truncated at {limit}: {summary.truncated:,} ({summary.truncated / summary.games:.1%})"
    rate = run.games_per_second
    games = f"{rate:,.0f}" if rate >= 10 else f"{rate:#.2g}"
    yield (
        f"Speed: {games} games and {run.decisions_per_second:,.0f} decisions "
        f"a second ({run.seconds:.2f} s on {counted(run.threads, 'thread')})"
    )


def _standings(standings: Mapping[str, Standing]) -> Iterator[list[str]]:
    for label, each in standings.items():
        wins = [f"{each.games:,}", f"{each.wins:,.1f}", f"{each.win_rate:.1%}"]
        yield [label, *wins, *_spread(each.score)]


def _spread(spread: Spread) -> list[str]:
    return [f"{spread.mean:,.1f}", f"{spread.sd:,.1f}", f"{spread.min:,}", f"{spread.max:,}"]
