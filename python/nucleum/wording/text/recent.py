"""What has happened since a seat's last turn."""

from collections.abc import Callable

from nucleum.formats.log import LogEntry
from nucleum.formats.positions import Position

# A first guess at the part of the history that one turn takes.
_ACTIONS_A_TURN = 12


def since_last_turn(
    log: Callable[[int], list[LogEntry]], length: int, now: Position, seat: int
) -> list[str]:
    """The log of the other seats' turns since then, in a history of this `length`."""
    seats = len(now.players)
    own = now.turn - (now.turn_player - seat) % seats
    turns = range(own - seats + 1, own) if own == now.turn else range(own + 1, now.turn + 1)
    # Reading the whole log would take most of the time of `to_text`.
    since = max(length - _ACTIONS_A_TURN * len(turns), 0)
    while not (entries := log(since)) or entries[0].turn >= turns.start:
        if not since:
            break
        since = max(2 * since - length, 0)
    return [entry.text for entry in entries if entry.turn in turns and entry.kind != "setup"]
