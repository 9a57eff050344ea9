"""The goals, and how far a run meets them."""

from typing import Any, NamedTuple

from nucleum.bench.report import figure, spread_text


class Ratio(NamedTuple):
    """One case's speed over another's in the same round."""

    title: str
    case: str
    against: str
    least: float | None = None


class Limit(NamedTuple):
    title: str
    case: str
    field: str
    bound: float


RATIOS = (
    Ratio("Replay of Greedy's games, against Go inside C++", "replay", "go-native", 10),
    Ratio("playout, against Go inside C++", "playout", "go-native", 20),
    Ratio("Python loop, against Go's", "loop", "go-loop", 3),
    Ratio("Python loop, against fastcatan's", "loop", "fastcatan", 1),
    Ratio("clone(), against Go's", "clone", "go-clone", 10),
    Ratio("VecGame, against Go's Python loop", "vec", "go-loop", 3),
    Ratio("playout, two threads against one", "playout-threads", "playout", 1.7),
    Ratio("VecGame, two threads against one", "vec-threads", "vec", 1.7),
    Ratio("Python loop, against catanatron's", "loop", "catanatron"),
    Ratio("Python loop, against the oracle's", "loop", "oracle"),
)

LIMITS = (
    Limit("import and the first Game", "start", "seconds_each", 0.3),
    Limit("Solo games a second, playout", "playout-solo", "games_per_second", 300),
    Limit("Solo games a second, Python loop", "loop-solo", "games_per_second", 300),
)


def compare(cases: dict[str, Any], asked: set[str]) -> list[dict[str, Any]]:
    """A row for each goal whose cases were asked for. `measured` is None if one was skipped."""
    rows = []
    for ratio in RATIOS:
        names = (ratio.case, ratio.against)
        if not asked.issuperset(names):
            continue
        measured = met = None
        if all(name in cases for name in names):
            pairs = zip(*(cases[name]["per_second"]["rounds"] for name in names), strict=True)
            measured = figure(ours / theirs for ours, theirs in pairs)
            met = None if ratio.least is None else measured["median"] >= ratio.least
        rows.append(_row(ratio.title, names, "ratio", ratio.least, measured, met))
    for title, name, field, bound in LIMITS:
        if name in cases:
            measured = cases[name][field]
            median = measured["median"]
            met = median <= bound if field == "seconds_each" else median >= bound
            rows.append(_row(title, (name,), field, bound, measured, met))
    return sorted(rows, key=lambda row: row["target"] is None)


def _row(*values: object) -> dict[str, Any]:
    return dict(zip(("title", "cases", "kind", "target", "measured", "met"), values, strict=True))


def table(rows: list[dict[str, Any]]) -> list[list[str]]:
    lines = [["work", "target", "measured", "met"]]
    for row in rows:
        kind, target, measured = row["kind"], row["target"], row["measured"]
        unit = {"ratio": "x", "seconds_each": " s"}.get(kind, "")
        if measured is None:
            text = "skipped"
        elif kind == "ratio":
            text = "{median:.2f}x ({low:.2f}-{high:.2f})".format(**measured)
        else:
            text = spread_text(measured, time=kind == "seconds_each")
        met = {True: "yes", False: "no", None: ""}[row["met"]]
        lines.append([row["title"], "" if target is None else f"{target:g}{unit}", text, met])
    return lines
