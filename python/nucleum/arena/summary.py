"""The outcome of `nucleum simulate`, as data and as tables."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import msgspec

from nucleum.arena.statistics import Sample, Spread, Sums
from nucleum.editions.options import Options
from nucleum.engine.game import Game
from nucleum.formats.results import Playouts
from nucleum.util.text import counted, table


class Standing(msgspec.Struct, frozen=True):
    """How one seat, bot or Experiment did. A shared win counts in part."""

    games: int
    wins: float
    win_rate: float
    score: Spread


class Summary(msgspec.Struct, frozen=True):
    """A simulation's totals. A bot counts once a seat, and an Experiment only if it was played."""

    games: int
    truncated: int
    seats: list[Standing]
    bots: dict[str, Standing]
    experiments: dict[str, Standing]
    turns: Spread
    decisions: Spread


class Statistics:
    """Adds up batches of games from `root`, in which `bots` names who plays each player's seat."""

    def __init__(self, root: Game, bots: Sequence[str]) -> None:
        self._lineup, self._bots = bots, {name: Sums() for name in bots}
        self._seats = [Sums() for _ in range(root.num_seats)]
        self._experiments = {each.name: Sums() for each in root.ruleset.experiments}
        self._turns, self._decisions = Sample(), Sample()
        self.games = self._truncated = 0

    def add(self, games: Playouts) -> None:
        def count(sums: Sums, cells: Any) -> None:
            sums.wins.add_batch(games.returns[cells])
            sums.scores.add_batch(games.scores[cells])

        for seat, sums in enumerate(self._seats):
            count(sums, (..., seat))
        for seat, name in enumerate(self._lineup):
            count(self._bots[name], (..., seat))
        for index, sums in enumerate(self._experiments.values()):
            played = games.experiments == index
            # A Baron has none of its Experiment's powers.
            played[:, len(self._lineup) :] = False
            count(sums, played)
        self._turns.add_batch(games.turns)
        self._decisions.add_batch(games.decisions)
        self.games += len(games.turns)
        self._truncated += int(games.truncated.sum())

    def summary(self) -> Summary:
        """The totals so far, of at least one game."""
        return Summary(
            games=self.games,
            truncated=self._truncated,
            seats=[*map(_standing, self._seats)],
            bots={name: _standing(sums) for name, sums in self._bots.items()},
            experiments={n: _standing(s) for n, s in self._experiments.items() if s.wins.count},
            turns=self._turns.spread(),
            decisions=self._decisions.spread(),
        )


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
    experiments = {f"Experiment {name}": each for name, each in summary.experiments.items()}
    header = ["", "games", "wins", "win rate", "mean score", "sd", "min", "max"]
    rows, gap = [header, *_rows(seats)], [""] * len(header)
    if len(summary.bots) > 1:
        rows += [gap, *_rows({f"Bot {name}": each for name, each in summary.bots.items()})]
    yield from table([*rows, gap, *_rows(experiments)])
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


def _standing(sums: Sums) -> Standing:
    games, wins = sums.wins.count, sums.wins.total
    return Standing(games, wins, wins / games, sums.scores.spread())


def _rows(standings: Mapping[str, Standing]) -> Iterator[list[str]]:
    for label, each in standings.items():
        wins = [f"{each.games:,}", f"{each.wins:,.1f}", f"{each.win_rate:.1%}"]
        yield [label, *wins, *_spread(each.score)]


def _spread(spread: Spread) -> list[str]:
    return [f"{spread.mean:,.1f}", f"{spread.sd:,.1f}", f"{spread.min:,}", f"{spread.max:,}"]
