"""How the results of two turns from one position differ."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from nucleum.formats.log import LogEntry
from nucleum.formats.views import Player
from nucleum.wording.amounts import UNITS


class Tally(NamedTuple):
    amounts: Counter[tuple[str, str]]
    """By their singular and plural."""
    pool: frozenset[str]


def tally(player: Player, entries: Iterable[LogEntry]) -> Tally:
    """A seat's things after a turn, and what that turn's entries gave it or took.

    Resources come from the log, as a Baron's turn may have changed the seat's own since.
    """
    lit = sum(each.energized for each in player.buildings) + len(player.energized_on_board)
    things = {
        "Action tile": len(player.pool) + len(player.played),
        "railway": len(player.railways),
        "Building": len(player.buildings),
        "energized Building": lit,
        "Mine": len(player.mines),
        "Turbine": len(player.turbines),
        "Coal Mine": len(player.coal_mines),
        "Boat": len(player.boats),
        "open Contract": sum(map(len, player.contracts)),
        "fulfilled Contract": len(player.fulfilled),
        "Milestone marker": len(player.markers),
        "used slot": len(player.played) - player.followers,
    }
    found = Counter({(name, f"{name}s"): amount for name, amount in things.items()})
    found["Technology", "Technologies"] = len(player.technologies)
    for entry in entries:
        for change in (*entry.changes, *entry.tracks):
            found[UNITS[change.resource]] += change.amount * (change.seat == player.seat)
    return Tally(found, frozenset(player.pool))


def difference_words(best: Tally, played: Tally, cut_short: bool) -> str:
    """As "The best turn ends with 2 more Action tiles; the played one with 1 more Building."."""
    ahead, behind = _more(best.amounts - played.amounts), _more(played.amounts - best.amounts)
    if ahead:
        words = f"the best turn ends with {ahead}"
        words += f"; the played one with {behind}" * bool(behind)
    elif behind:
        words = f"the played turn ends with {behind}"
    else:
        words = "both turns end with the same amounts"
    words = "leaving out what follows the best turn's draw, " * cut_short + words
    if best.pool != played.pool and len(best.pool) == len(played.pool):
        words += ". They leave different tiles to play"
    return f"{words[0].upper()}{words[1:]}."


def _more(amounts: Counter[tuple[str, str]]) -> str:
    parts = [f"{n} more {names[n != 1]}" for names, n in amounts.items()]
    return " and ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))
