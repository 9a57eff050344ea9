"""What a finished game leaves: one line of `games.jsonl`."""

from typing import Literal

import msgspec

ForfeitKind = Literal["error", "died", "timeout", "illegal", "protocol"]


class Fault(Exception):
    """Raised for a bot that forfeits."""

    def __init__(self, kind: ForfeitKind, reason: str) -> None:
        super().__init__(reason)
        self.kind = kind


class Unloadable(Fault):
    """A Python bot could not be made. The reason names it."""


class Missing(Fault):
    """A Python bot found a library or a file missing as it played."""


class Forfeit(msgspec.Struct, frozen=True):
    """Which bot ended a game by a fault, and how."""

    game: int
    seat: int
    bot: str
    kind: ForfeitKind
    reason: str


class SeatResult(msgspec.Struct, frozen=True):
    bot: str
    experiment: str | None
    score: int
    win: float
    """Its share of the win."""
    moves: int
    seconds: float
    slowest: float
    processor_seconds: float | None = None
    """None if it was not measured, as for a bot whose process died."""


class GameResult(msgspec.Struct, frozen=True):
    game: int
    deal: int
    seed: str
    seats: list[SeatResult]
    turns: int
    truncated: bool
    forfeit: Forfeit | None
    actions: list[int]
