"""Why an action is not legal, as data."""

from typing import Literal, TypeAlias

import msgspec

ReasonKind: TypeAlias = Literal[
    "game_over",
    "draw_due",
    "not_asked",
    "absent",
    "required",
    "nothing_to_convert",
    "not_short",
    "committed",
    "thaler",
    "workers",
    "workers_on_map",
    "vp",
    "achievements",
    "technology_points",
    "potential",
    "electricity",
    "requirement",
    "at_least",
    "at_most",
    "level",
    "none_left",
    "no_site",
    "no_fitting_site",
    "out_of_reach",
    "occupied",
    "already",
    "wrong_kind",
    "simpler_site",
    "locked_row",
    "unbuilt",
    "full",
    "played",
    "no_slot",
    "unsupported",
    "short_link",
    "not_rightmost",
    "covered",
    "once_a_turn",
    "wrong_moment",
    "no_use",
    "rivals_building",
    "not_joined",
    "no_presence",
    "tier_taken",
]


class Reason(msgspec.Struct, frozen=True, kw_only=True, repr_omit_defaults=True, gc=False):
    """Why an action is not legal. It prints as its `text`.

    docs/appendix/protocols.md#reasons lists the kinds. Later releases may add some.
    """

    action: int
    """The action's id."""
    kind: ReasonKind
    text: str
    """A phrase for the deciding player, as "needs 2 more Thaler". Its wording may change."""
    amount: int | None = None
    """How much is missing, or the limit that the kind names."""
    converts: bool = False
    """Whether `amount` is missing even after the seat converts the Workers and Uranium it has."""
    subject: str | None = None
    """What has run out, or where the seat may build."""

    def __str__(self) -> str:
        return self.text
