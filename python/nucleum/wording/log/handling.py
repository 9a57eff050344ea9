"""What to do with the pieces at a real table, for an entry of the log that a Baron caused."""

from collections.abc import Iterator

from nucleum.formats.log import Face, LogEntry
from nucleum.formats.pieces import coal_name, piece_id
from nucleum.formats.positions import Position
from nucleum.rules.ruleset import IndustrySite, UrbanSite
from nucleum.wording.log.things import Things

_FOR_ANY_SEAT = {
    "inauguration": "Flip the line's tiles face down.",
    "end_condition": "Put an Endgame Condition marker on that condition's space.",
}
_BY_KIND = {
    "railway": "Take the tile out of its queue, and put one of its Workers on it.",
    "energize": "Flip the Building to its energized side. The Baron gets none of its benefits.",
    "recharge": "Discard its face-down Contracts. Move the stopblock to the end of its queue.",
}
_COAL = "For each coal, flip a wagon from 1 to 2 Thaler, or if none shows 1, remove one."
_TAKEN = "Put what it takes at the front of its queue, on the left, in this order."
_REMOVED = "Return what it removes to the box."
_SPACES = {"mine": "mining site", "turbine": "Turbine space"}


def handling(things: Things, entry: LogEntry, now: Position) -> list[str]:
    """Sentences, to which a growing entry only adds. `now` is a position soon after the entry."""
    if entry.kind in _FOR_ANY_SEAT:
        return [_FOR_ANY_SEAT[entry.kind]]
    baron = None if entry.seat is None else now.players[entry.seat].baron
    return [] if baron is None else list(_for_a_baron(things, entry, baron.queue))


def _for_a_baron(things: Things, entry: LogEntry, queue: tuple[str, ...]) -> Iterator[str]:
    index, kind = things.index, entry.kind
    names = [part.name for part in entry.parts if isinstance(part, Face)]
    if kind in _BY_KIND:
        yield _BY_KIND[kind]
    if kind == "tile" and names:
        yield "Move that tile to the end of its queue, on the right."
    elif kind == "contract" and names:
        yield "Lay the Contract face down in its area. It gets only the VP."
    elif kind == "develop":
        yield from dict.fromkeys(_TAKEN if name in queue else _REMOVED for name in names)
    elif kind == "energize":
        areas = {piece_id(coal_name(area.name)) for area in index.ruleset.map.coal_areas}
        yield from [_COAL] * bool(areas & set(entry.pieces))
    elif kind in ("urbanize", "industrialize", "setup"):
        for site in index.sites.values():
            if piece_id(site.name) in entry.pieces:
                yield _urban(site) if isinstance(site, UrbanSite) else _industry(site, kind)


def _urban(site: UrbanSite) -> str:
    """The board prints no numbers on its sites, so they go by what they show."""
    if not site.icons:
        return f"Use a red site of {site.city}."
    icons = " and ".join(icon.title() for icon in site.icons)
    shown = f"the {icons} icons" if len(site.icons) > 1 else f"only the {icons} icon"
    return f"Use a site of {site.city} that shows {shown}."


def _industry(site: IndustrySite, kind: str) -> str:
    if site.piece == "coal_mine":
        return f"Take the Coal Mine off {site.city}, and put one of its Workers in that space."
    bonus = f" that shows +{site.bonus} Uranium" if site.bonus else ""
    place = f"a {'red' if site.red else 'black'} {_SPACES[site.piece]} of {site.city}{bonus}"
    piece = site.piece.title()
    if kind == "setup":
        instead = ", in place of any Rubble" * (site.piece == "mine")
        return f"Put its special {piece} on {place}{instead}."
    no_uranium = " It gets no Uranium." * (site.piece == "mine")
    return f"Put any of its {piece}s on {place}.{no_uranium}"
