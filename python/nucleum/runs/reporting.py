"""What the reports and the progress of all long runs share."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

import msgspec

from nucleum.runs.game_result import Forfeit

Progress = Callable[[int, int], object]
"""Is told the number of finished games, and of all games."""

FORFEITS_SHOWN = 3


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


def forfeit_lines(count: int, shown: list[Forfeit], noun: str = "game") -> Iterator[str]:
    """The number of forfeits, and a line for each of those shown."""
    yield f"Forfeited: {count:,}" if noun == "game" else f"Forfeited {noun}s: {count:,}"
    for forfeit in shown:
        yield f"  {noun} {forfeit.game}, {forfeit.bot}, {forfeit.kind}: {forfeit.reason}"
    if count > len(shown):
        yield f"  and {count - len(shown):,} more"
