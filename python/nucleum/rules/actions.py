"""An action or a chance outcome, as typed data."""

import msgspec

__all__ = ["Action"]


class Action(msgspec.Struct, frozen=True, kw_only=True, repr_omit_defaults=True):
    """One action or chance outcome. The fields that its kind does not use are None.

    `text` is its unique notation, as in docs/appendix/decisions.md#actions, and `sentence` the same
    in English.
    """

    id: int
    kind: str
    text: str
    sentence: str
    tile: str | None = None
    rail_space: str | None = None
    reversed: bool | None = None
    effect: str | None = None
    contract: str | None = None
    building: str | None = None
    row: int | None = None
    site: str | None = None
    space: int | None = None
    """A Contract space, or a space of the Milestone track."""
    plant: str | None = None
    opponent: int | None = None
    """Seats clockwise from the acting one."""
    area: str | None = None
    amount: int | None = None
    tracks: tuple[str, ...] | None = None
    """One entry for each income step."""
    technology: str | None = None
    experiment: str | None = None
    milestone: str | None = None
    card: str | None = None
    """A Setup card, a Specialization or the face of a Logic card."""
    slot: int | None = None
    lane: str | None = None
    city: str | None = None
