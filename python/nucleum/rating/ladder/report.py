"""The outcome of a rating run, as data and as text."""

from collections.abc import Iterator
from typing import Any

import msgspec

from nucleum.rating.ladder.games import Stop
from nucleum.rating.ladder.reviews import TurnLoss
from nucleum.rating.ladder.suite import GREEDY
from nucleum.records import Record
from nucleum.runs.game_result import Forfeit
from nucleum.runs.reporting import forfeit_lines, json_data
from nucleum.runs.stand_ins import shared_note
from nucleum.stats.ladder import Rating
from nucleum.util.text import counted, printable, table


class LevelResult(msgspec.Struct, frozen=True):
    """How the bot did against one level."""

    level: int
    rating: int
    """The level's own."""
    games: int
    wins: float
    """A shared win counts half."""


class RatingReport(msgspec.Struct, frozen=True, kw_only=True):
    """What `rate` found. `print` shows it, and docs/appendix/runs.md#ratings explains it."""

    suite: str
    """The name and version that fix the options, the opponents and the scale."""
    bot: str
    seed: int
    options: dict[str, Any]
    rating: Rating
    puzzles: float | None
    """The share solved; None if none was tried."""
    lost_per_turn: float | None
    """The VP of final lead that a turn gave away on average; None if none was reviewed."""
    games: int
    stopped: Stop
    """What ended the games."""
    levels: list[LevelResult]
    forfeited: int
    forfeits: list[Forfeit]
    """The first few. The run's folder has them all."""
    puzzles_tried: int
    puzzles_by_band: dict[str, float]
    puzzles_forfeited: int
    puzzle_forfeits: list[Forfeit]
    """The first few. Their `game` is the puzzle's number."""
    turns_reviewed: int
    lost_per_turn_interval: tuple[float, float] | None
    costliest: list[TurnLoss]
    """Up to five turns, worst first."""
    shared_stand_ins: list[str]
    records: dict[int, Record]
    """Of the games that `costliest` names."""

    def to_dict(self) -> dict[str, Any]:
        """What `nucleum rate --json` prints: all but `records`."""
        data = json_data(msgspec.structs.replace(self, records={}), self.seed)
        return {name: value for name, value in data.items() if name != "records"}

    def __str__(self) -> str:
        return "\n".join(map(printable, _lines(self)))


def figures(report: RatingReport) -> list[tuple[str, str, str]]:
    """The three results, each as its label, its value and a remark."""
    bands = ", ".join(f"{band} {share:.0%}" for band, share in report.puzzles_by_band.items())
    solved = lost = "-", ""
    if report.puzzles is not None:
        solved = f"{report.puzzles:.1%}", f"of {report.puzzles_tried}: {bands}"
    if report.lost_per_turn is not None:
        ends = report.lost_per_turn_interval
        interval = f" ({ends[0]:.1f} to {ends[1]:.1f})" if ends else ""
        turns = counted(report.turns_reviewed, "turn")
        lost = f"{report.lost_per_turn:.1f}{interval}", f"over {turns}"
    return [
        ("Rating (95%)", str(report.rating), _place(report)),
        ("Puzzles solved", *solved),
        ("VP lost a turn", *lost),
    ]


def heading(report: RatingReport) -> str:
    """What was played."""
    return f"Suite {report.suite}, seed {report.seed}: {counted(report.games, 'game')}"


def notes(report: RatingReport) -> Iterator[str]:
    """Why the games stopped, the forfeits, and the stand-ins."""
    yield {
        "precision": "The games stopped at the precision.",
        "bound": "The games stopped because the bot is beyond the ladder.",
        "budget": "The games stopped at the budget, short of the precision.",
        "forfeits": "The games stopped because the bot forfeited all of them.",
    }[report.stopped]
    yield from forfeit_lines(report.forfeited, report.forfeits)
    if report.puzzles_forfeited:
        yield from forfeit_lines(report.puzzles_forfeited, report.puzzle_forfeits, "puzzle")
    yield from shared_note(report.shared_stand_ins)


def _place(report: RatingReport) -> str:
    rating, levels = report.rating, report.levels
    if rating.mean is not None:
        nearest = min(levels, key=lambda each: abs(each.rating - (rating.mean or 0)))
        return f"nearest to level {nearest.level}; Greedy is {GREEDY}"
    if not report.games:
        return ""
    return f"too few {'losses' if rating.high is None else 'wins'} for a rating; Greedy is {GREEDY}"


def _lines(report: RatingReport) -> Iterator[str]:
    yield from (report.bot, heading(report), "")
    width = max(len(value) for _, value, _ in figures(report))
    for label, value, remark in figures(report):
        yield f"{label:14}  {value:{width}}  {remark}".rstrip()
    rows = [
        [f"Level {each.level}", each.rating, f"{each.games:,}", f"{each.wins / each.games:.0%}"]
        for each in report.levels
        if each.games
    ]
    if rows:
        yield from ("", *table([["Opponent", "rating", "games", "won"], *rows]))
    yield from ("", *notes(report))
