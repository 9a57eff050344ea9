"""The outcome of a tournament, as data and as tables."""

import math
from collections.abc import Iterator
from typing import Any

import msgspec

from nucleum.arena import text_tables as layout
from nucleum.arena.estimates import BotResults, Results
from nucleum.arena.pairs import Table
from nucleum.runs.entrants import BARON
from nucleum.runs.game_result import Forfeit
from nucleum.runs.reporting import forfeit_lines, json_data
from nucleum.runs.stand_ins import marked, shared_note
from nucleum.stats.sequential import Verdict
from nucleum.util.text import counted, printable, table


class Report(msgspec.Struct, frozen=True, kw_only=True):
    """The outcome of a tournament. `print` shows it as tables.

    docs/appendix/runs.md#the-report explains the fields, and docs/appendix/statistics.md the
    methods.
    """

    options: dict[str, Any]
    seed: int
    games: int
    games_per_deal: int
    truncated: int
    forfeited: int
    bots: dict[str, BotResults]
    seats: list[Results]
    experiments: dict[str, Results]
    forfeits: list[Forfeit]
    """The first few of each bot. The run's folder has them all."""
    elo_anchor: str | None = None
    """The bot whose Elo is 0."""
    pairs: Table = {}
    """Each bot against each other."""
    matchups: Table = {}
    """Each Experiment against each other."""
    stand_ins: dict[str, list[str]] = {}
    """For each Experiment that has any, its own tiles and Buildings that are stand-ins."""
    shared_stand_ins: list[str] = []
    """The kinds of component that all players use, and that have stand-ins."""
    sequential: Verdict | None = None
    intervals: str = "games"
    """The unit of the intervals: "deals", or "games" in a pickle of 0.1.0."""

    def ranking(self) -> list[str]:
        """The bots' names, from the highest Elo down."""

        def strength(name: str) -> tuple[float, float]:
            elo, rate = self.bots[name].elo, self.bots[name].win_rate
            return elo.mean if elo else -math.inf, rate.mean if rate else -1

        return sorted(self.bots, key=strength, reverse=True)

    def to_dict(self) -> dict[str, Any]:
        """What `nucleum arena --json` prints."""
        return json_data(self, self.seed)

    def __str__(self) -> str:
        return "\n".join(map(printable, _report_lines(self)))


def _report_lines(report: Report) -> Iterator[str]:
    players = counted(report.options["players"], "player")
    deals = counted(-(-report.games // report.games_per_deal), "deal")
    yield f"{counted(report.games, 'game')} of {players} on {deals}, seed {report.seed}"
    yield ""
    ranked = {name: report.bots[name] for name in report.ranking()}
    yield from (*layout.bot_lines(ranked, report.elo_anchor), "")
    yield from layout.pair_lines(report.pairs, list(ranked))
    yield from (*layout.time_lines(ranked), "")
    yield from table([["", *layout.RESULTS], *_seat_and_experiment_rows(report, ranked)])
    yield from layout.matchup_lines(report.matchups, report.stand_ins)
    yield from shared_note(report.shared_stand_ins)
    yield ""
    yield f"Truncated at {counted(report.options['max_turns'], 'turn')}: {report.truncated:,}"
    yield from forfeit_lines(report.forfeited, report.forfeits)
    if report.games % report.games_per_deal:
        yield f"The last deal is not whole: a multiple of {report.games_per_deal} games is fairer."
    if report.intervals == "games":
        yield "The intervals of this report of release 0.1.0 are too narrow: resume its folder."
    elif report.games <= report.games_per_deal:
        size = counted(report.games_per_deal, "game")
        yield f"One deal gives no intervals, and a deal here is {size}."
    if report.sequential:
        yield from layout.verdict_lines(report.sequential)


def _seat_and_experiment_rows(report: Report, ranked: dict[str, BotResults]) -> Iterator[list[str]]:
    for seat, each in enumerate(report.seats):
        yield [f"Seat {seat}", *layout.result_cells(each)]
    # A Baron has none of its Experiment's powers, so only the players' rows tell of one.
    players = {name: each.experiments for name, each in ranked.items() if name != BARON}
    for experiment, overall in report.experiments.items():
        rows = [
            [f"  {name}", *layout.result_cells(played[experiment])]
            for name, played in players.items()
            if experiment in played
        ]
        if rows:
            cells = [""] * len(layout.RESULTS) if BARON in ranked else layout.result_cells(overall)
            yield [f"Experiment {marked(experiment, report.stand_ins)}", *cells]
            yield from rows
