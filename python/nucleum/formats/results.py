"""What a game's queries return."""

from collections.abc import Sequence
from typing import Self

import msgspec

from nucleum.util.array_types import Bools, Float64s, Int32s, UInt8s, UInt32s


class Score(msgspec.Struct, frozen=True):
    """One seat's final scoring, as it would be now."""

    track: int
    """VP scored in play."""
    milestones: int
    """With the best final marker."""
    penalty: int
    """For markers on 0; never above 0."""
    goals: int
    leftovers: int
    """After the best conversions."""
    buildings: int
    income: int
    special: int
    """Special VP, which were kept off the track."""
    auction: int
    """Minus the bid."""
    total: int


class Route(msgspec.Struct, frozen=True):
    """A shortest way along lines. Where a seat needs no lines and there are none, just its ends."""

    carries: str
    """"coal", "uranium" or "electricity"."""
    cities: tuple[str, ...]


class EnergizeOption(msgspec.Struct, frozen=True):
    """The cheapest way to energize a Building: by Thaler, then by cubes, then by coal."""

    building: str
    site: str | None
    """None for a Building on the player board."""
    need: int
    plant: str
    uranium: tuple[int, ...]
    """Cubes to burn, for each row of the player board."""
    coal: dict[str, int]
    """Coal to import, for each area."""
    fees: int
    """Turbines of other players that are used."""
    cost: int
    """Thaler for coal and fees, after discounts."""
    routes: tuple[Route, ...]
    workers: int = 0
    """Workers to spend on cubes that the Mines lack."""
    copied: int | None = None
    """The seat whose Turbine effect is copied."""


class BaronStep(msgspec.Struct, frozen=True):
    """One thing that a Baron did."""

    after: int
    """How many actions of the game's `history` came before it."""
    seat: int
    text: str
    """As "builds Factory I on Dresden 2"."""
    rule: str | None
    """The rule that decided, if there was a choice or a condition."""

    def __str__(self) -> str:
        return f"Baron {self.seat} {self.text}" + (f": {self.rule}" if self.rule else "")


class Playouts(msgspec.Struct, frozen=True, eq=False):
    """The games of `Game.playout`, one row each."""

    scores: Int32s
    """Games by seats."""
    returns: Float64s
    """Games by seats."""
    experiments: UInt8s
    """Games by seats: indices into `game.ruleset.experiments`."""
    decisions: UInt32s
    """Actions that the seats chose; not draws, nor those that the engine took itself."""
    turns: UInt32s
    truncated: Bools

    @classmethod
    def join(cls, batches: Sequence[Self]) -> Self:
        """The games of several batches, in order."""
        import numpy as np

        columns = zip(*map(msgspec.structs.astuple, batches), strict=True)
        return cls(*map(np.concatenate, columns))
