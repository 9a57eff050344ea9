"""The ratios between the cases of one run."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from nucleum.bench.report import figure


class Ratio(NamedTuple):
    """One case's speed over another's in the same round."""

    title: str
    case: str
    against: str
    field: str = "per_second"


RATIOS = (
    Ratio("Replay of Greedy's games, against Go inside C++", "replay", "go-native"),
    Ratio("playout, against Go inside C++", "playout", "go-native"),
    Ratio("Python loop, against Go's", "loop", "go-loop"),
    Ratio("Python loop, against fastcatan's", "loop", "fastcatan"),
    Ratio("Python loop that reads a player, against Go's loop", "loop-players", "go-loop"),
    Ratio("clone(), against Go's", "clone", "go-clone"),
    Ratio("VecGame, against Go's Python loop", "vec", "go-loop"),
    Ratio("VecGame, read-only, against Go's Python loop", "vec-read-only", "go-loop"),
    Ratio("VecGame, uint8, against Go's Python loop", "vec-uint8", "go-loop"),
    Ratio("VecGame, default settings, against Go's Python loop", "vec-default", "go-loop"),
    Ratio("VecGame, uint8, read-only, against Go's Python loop", "vec-uint8-read-only", "go-loop"),
    Ratio("VecGame, uint8, 256 rows against 2,560", "vec-uint8", "vec-uint8-large"),
    Ratio("playout, two threads against one", "playout-threads", "playout"),
    Ratio("VecGame, two threads against one", "vec-threads", "vec"),
    Ratio("Solo games, against two-player games", "playout-solo", "playout-2p", "games_per_second"),
    Ratio("Solo playout, two threads against one", "playout-solo-threads", "playout-solo"),
    Ratio("Python loop, against catanatron's", "loop", "catanatron"),
    Ratio("Python loop, against the oracle's", "loop", "oracle"),
)


def compare(
    cases: dict[str, Any], asked: set[str], ratios: Iterable[Ratio] = RATIOS
) -> list[dict[str, Any]]:
    """A row for each ratio whose cases were asked for. `measured` is None if one was skipped."""
    rows = []
    for title, *names, field in ratios:
        if asked.issuperset(names):
            measured = None
            if all(name in cases for name in names):
                pairs = zip(*(cases[name][field]["rounds"] for name in names), strict=True)
                measured = figure(ours / theirs for ours, theirs in pairs)
            rows.append({"title": title, "cases": names, "measured": measured})
    return rows


def table(rows: list[dict[str, Any]]) -> list[list[str]]:
    lines = [["work", "times as fast"]]
    for row in rows:
        spread = "{median:.2f} ({low:.2f}-{high:.2f})"
        lines.append(
            [row["title"], spread.format(**row["measured"]) if row["measured"] else "skipped"]
        )
    return lines
