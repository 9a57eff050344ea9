"""Enters links and Shipping lanes, which are known by the two cities that they join."""

from nucleum.components import load_components
from nucleum.components.normalization import REMOVE, STAND_IN
from nucleum.components.schema import MAX_LINKS, MAX_SITES
from nucleum.web.box.draft import Draft
from nucleum.web.box.faces import ENDS, Face
from nucleum.web.box.piles import Piece, Pile
from nucleum.web.box.writing import Refused, combined, value_at, with_face


def enter_link(draft: Draft, pile: Pile, face: Face, seen: Face | None) -> tuple[Draft, str]:
    """The draft with this link, and its name."""
    ends = _ends(draft, pile, face)
    name, spaces = "-".join(ends), face["spaces"]
    if piece := _between(pile, ends):
        name, spaces = piece.name, spaces if piece.face[ENDS] == ends else spaces[::-1]
        spaces = combined(piece, {"spaces": spaces}, seen)["spaces"]
    others = [link for link in pile.pieces if link.status != "absent" and link is not piece]
    # A map of stand-ins has no room for the printed links beside them, so those nearby give way.
    guesses = [link for link in others if link.status == "stand-in"]
    guesses.sort(key=lambda link: len({*link.face[ENDS]} & {*ends}))
    while guesses and not _has_room(others, spaces):
        others.remove(guess := guesses.pop())
        draft = draft.with_entry((*pile.table, guess.name), {REMOVE: True})
    return with_face(draft, pile, name, {"spaces": spaces}), name


def _has_room(links: list[Piece], spaces: list[str]) -> bool:
    taken = sum(len(link.face["spaces"]) for link in links)
    return len(links) < MAX_LINKS and taken + len(spaces) <= MAX_SITES


def enter_lane(draft: Draft, pile: Pile, face: Face, seen: Face | None) -> tuple[Draft, str]:
    """The draft in which the lane of this number joins these cities, and its name.

    Setup cards name lanes by number, so every number stays in use.
    """
    ends, number = _ends(draft, pile, face), face["number"]
    old = next((lane for lane in pile.pieces if lane.face["number"] == number), None)
    new = _between(pile, ends)
    if old and old is not new and old.status == "yours" and old.face != seen:
        raise Refused(f"Lane {number} was entered as {old.name}, perhaps in another tab.")
    if new and new is not old and (new.status == "yours" or old is None):
        raise Refused(f"Lane {new.face['number']} joins these cities already.")
    built_in = value_at(load_components(draft.components.revision), pile.table) or {}
    if old and old is not new:
        gone = {REMOVE: True} if old.name in built_in else {}
        left = {"number": new.face["number"], STAND_IN: True} if new else gone
        draft = draft.with_entry((*pile.table, old.name), left)
    name = new.name if new else "-".join(ends)
    return draft.with_entry((*pile.table, name), {"number": number}), name


def _ends(draft: Draft, pile: Pile, face: Face) -> list[str]:
    cities = list(draft.components.box.maps[str(pile.table[1])].cities)
    match face.get(ENDS):
        case [first, second] if first in cities and second in cities and first != second:
            return [first, second]
    raise Refused("Choose two different cities of this map.")


def _between(pile: Pile, ends: list[str]) -> Piece | None:
    return next((piece for piece in pile.pieces if {*piece.face[ENDS]} == {*ends}), None)
