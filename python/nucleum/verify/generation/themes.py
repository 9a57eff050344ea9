"""Leanings that bring several rare things together in one position."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Theme:
    """A kind of position, as the amounts and the opening that it leans towards."""

    name: str
    style: str | None = None
    """The name of the `PlayStyle` that makes the most of such a position."""
    opening: str | None = None
    """How the turn begins: with "railway", or with an effect whose text has this word."""
    everyone: Mapping[str, Sequence[float]] = field(default_factory=dict)
    """For fields of each seat's `Plan`, the values to pick from."""
    active: Mapping[str, Sequence[float]] = field(default_factory=dict)
    """For fields of the `Plan` of the seat whose turn it is, the values to pick from."""
    finishing: Sequence[float] = (0.3, 0.9)
    """The chance that the next railway goes on the same link as the last."""


MIXED = Theme("mixed")

THEMES = (
    MIXED,
    MIXED,
    MIXED,
    Theme(
        "rivals' Turbines",
        style="fees",
        opening="energize",
        everyone={"turbines": (3, 4), "mines": (0, 1), "railways": (6, 9)},
        active={"turbines": (0, 1), "mines": (3, 4), "uranium": (6, 10), "energized": (0,)},
        finishing=(1,),
    ),
    # The order in which seats are paid decides who reaches the flag.
    Theme(
        "race to the flag",
        style="nest",
        opening="railway",
        everyone={"below_flag": (1, 2), "full_income": (0.9,), "railways": (3, 6)},
        finishing=(0,),
    ),
    # With nearly all Workers on railways, the reserve is what limits a payment.
    Theme(
        "no Workers left",
        everyone={"railways": (0, 1)},
        active={"railways": (16, 17, 18), "mines": (1, 2, 3)},
    ),
    Theme(
        "King's Day",
        style="recharge",
        everyone={"markers": (1, 2), "achievements": (1, 2, 4)},
        active={"markers": (0, 1)},
    ),
)
