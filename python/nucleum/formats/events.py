"""Events: all that happens in a game, in order. docs/appendix/events.md specifies them."""

from typing import Literal, TypeAlias

import msgspec

Kind: TypeAlias = Literal[
    "turn",
    "choice",
    "forced",
    "draw",
    "change",
    "baron",
    "kings_day",
    "end_condition",
    "last_round",
    "game_over",
    "switch",
    "track",
    "inauguration",
]
Resource: TypeAlias = Literal["thaler", "workers", "uranium", "achievements", "vp"]
Track: TypeAlias = Literal[
    "thaler_income", "worker_income", "vp_income", "technology_points", "special_vp", "potential"
]

DETAIL_KINDS = ("track", "inauguration")
"""The kinds that `game.events()` lists only with `details=True`."""
INCOME_TRACKS: dict[str, Track] = {
    "thaler": "thaler_income",
    "workers": "worker_income",
    "vp": "vp_income",
}


class Message(msgspec.Struct, frozen=True, gc=False):
    """A Baron's step before its fields are filled in, so that a program can word it itself."""

    text: str
    """The text as its card declares it, such as "builds {building} on {site}". Empty for a gain."""
    why: str
    """The reason as its card declares it."""
    amount: int
    """The value of `{amount}`."""
    fields: dict[str, str]
    """The name of each thing in `text`, such as a piece and its place, and of `why`'s `half`."""
    reasons: dict[str, str]
    """The value of each other field of `why`: the reason for picking the thing of that kind."""

    def __hash__(self) -> int:
        return hash((self.text, self.why, self.amount))


class Event(msgspec.Struct, frozen=True, repr_omit_defaults=True, gc=False):
    """One thing that happened. The fields that its kind does not use are None.

    It prints as a line of English. Programs should read the fields other than `text`, whose wording
    may change. docs/appendix/events.md lists the kinds and the causes.
    """

    index: int
    """The place in `game.history` of the action that it is, or follows. 0 before the first."""
    turn: int
    """The turns that were finished by then, by all seats together."""
    seat: int | None
    """Who did it, or whom it concerns. None if that is the whole table."""
    kind: Kind
    text: str = ""
    """What happened, in English. It does not name the seat."""
    rule: str | None = None
    """For a Baron's step: the rule that decided, if there was a choice or a condition."""
    action: int | None = None
    """The id of a choice, a forced action or a draw."""
    resource: Resource | Track | None = None
    """What a `change` or a `track` is about."""
    amount: int | None = None
    """Above 0 for a gain, below 0 for a loss."""
    cause: str | None = None
    """Why the resource changed, such as "income" or "energize"."""
    subject: str | None = None
    """The end condition met, how the game ended, the new mode of conversions, or the line."""
    source: Literal["tile", "railway"] | None = None
    """For an action: whether the seat was choosing among the halves of its tile or its railway."""
    message: Message | None = None
    """For a Baron's step: what `text` and `rule` were made from."""

    def __str__(self) -> str:
        who = "" if self.seat is None else f"seat {self.seat}: "
        return who + self.text + (f" [{self.rule}]" if self.rule else "")
