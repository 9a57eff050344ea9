"""How far a game has come, and where its numbers come from."""

import msgspec


class ContractProgress(msgspec.Struct, frozen=True):
    """How near one seat is to fulfilling a Contract."""

    have: int
    """How many it has of what the Contract counts. It may be above `need`."""
    need: int
    """After any ability that makes Contracts easier."""
    text: str
    """As "1 of 2"."""


class EndProgress(msgspec.Struct, frozen=True):
    """How near one end condition is."""

    name: str
    """As in `board.end_conditions`; or "barons", whose Recharges end a solo game by themselves."""
    met: bool
    """Once met, a condition stays so, whatever `missing` does."""
    missing: int
    """The tiles or Contracts still to be drawn, the Recharges still to be taken by all seats
    together, or the Technologies or VP that `seat` lacks."""
    seat: int | None
    """The first of the seats that are nearest, if one seat meets it."""
    words: str
    """The condition, as "The last Action tile is drawn"."""
    text: str
    """Its count, as "12 tiles left"."""


class ScoreSource(msgspec.Struct, frozen=True, kw_only=True, repr_omit_defaults=True):
    """One thing that adds to a seat's score. The fields that its row does not use are None."""

    row: str
    """The field of `Score` that it adds to."""
    vp: int
    text: str = ""
    """How it arises, as "Factory I on Riesa 1". Its wording may change."""
    count: int | None = None
    """How often a Milestone is met, or a Building's VP count; how many there are of what a goal
    counts, or of markers on 0; an income marker's steps."""
    each: int | None = None
    """The VP for each of `count`, for a Milestone or a Building."""
    milestone: str | None = None
    space: int | None = None
    """The marker's. A Baron scores Milestones without markers."""
    last: bool = False
    """Whether final scoring is still to place this marker."""
    technology: str | None = None
    building: str | None = None
    site: str | None = None
    track: str | None = None
    """An income track: "thaler", "workers" or "vp"."""
    uranium: int | None = None
    workers: int | None = None
    thaler: int | None = None
    """The leftovers, after the best conversions."""
    cause: str | None = None
    """For VP on the track: the cause of their events, or for an "effect" the kind of the log's
    entry that paid it."""


class PlantOutput(msgspec.Struct, frozen=True):
    """The electricity that one seat gets at a plant. Each coal adds 1, and an action its own."""

    turbines: int
    """From its Turbines' effects, a copied one included."""
    technologies: int
    """From its Technologies and its Experiment's ability."""
    coal_mines: int
    """From its Coal Mines that are joined to the plant."""
    per_uranium: int
    """From each cube that it burns."""
