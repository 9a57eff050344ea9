"""Merges another owner's file into one's own. Where the two differ, one's own stays."""

from collections import Counter
from collections.abc import Hashable

import msgspec

from nucleum.components import Components
from nucleum.components.merging import TomlTable
from nucleum.components.normalization import REMOVE
from nucleum.rules.places import Place, place_text
from nucleum.web.box.draft import Draft
from nucleum.web.box.edits import Edit, enter
from nucleum.web.box.faces import as_data, identity
from nucleum.web.box.piles import Pile, list_piles
from nucleum.web.box.writing import Refused, value_at


class Report(msgspec.Struct):
    """What a merge did, counted in entries."""

    added: int = 0
    same: int = 0
    left_out: list[str] = []


def merge_into(mine: Draft, theirs: Draft) -> tuple[Draft, Report]:
    """Both files' entries; `InvalidData` if no game could be played with them together.

    Two owners give one tile different names, so unnamed pieces are matched by their faces.
    """
    report, own = Report(), list_piles(mine)
    piles = [
        pile
        for title, pile in list_piles(theirs).items()
        if title in own and (pile.unnamed or pile.kind in ("links", "lanes"))
    ]
    by_face = {(*pile.table, piece.name) for pile in piles for piece in pile.pieces}
    fields: dict[Place, list[str]] = {}
    for place in sorted(theirs.components.corrected):
        if place[:-1] not in by_face:
            fields.setdefault(place[:-1], []).append(str(place[-1]))
    # An entry with tables of its own, as a map, cannot be loaded until all of it is there.
    before = mine.components
    for place, names in fields.items():
        if new := _new_fields(before, theirs.components, place, names, report):
            mine = mine.with_entry(place, mine.entry(place) | new)
    for place in theirs.components.removed:
        if any(pile.unnamed and pile.table == place[:-1] for pile in piles):
            report.left_out.append(f"{place_text(place)}: theirs removes it; yours stays.")
        elif place[-2] != "lanes" and _may_remove(before, place, report):
            mine = mine.with_entry(place, {REMOVE: True})
    for pile in piles:
        mine = _with_pile(mine, pile, report)
    mine.check()
    return mine, report


def _new_fields(
    mine: Components, theirs: Components, place: Place, fields: list[str], report: Report
) -> TomlTable:
    """The fields of their entry that one's own file lacks; none if the two disagree."""
    values = {field: value_at(theirs, (*place, field)) for field in fields}
    both = [field for field in fields if (*place, field) in mine.corrected]
    if any(place[: len(gone)] == gone for gone in mine.removed):
        report.left_out.append(f"{place_text(place)}: your file removes it.")
    elif differing := [f for f in both if values[f] != value_at(mine, (*place, f))]:
        report.left_out.append(f"{place_text(place)}: yours differs in {', '.join(differing)}.")
    elif both == fields:
        report.same += 1
    else:
        report.added += 1
        return as_data(values)
    return {}


def _may_remove(mine: Components, place: Place, report: Report) -> bool:
    if place in mine.removed:
        report.same += 1
    elif any(at[: len(place)] == place for at in mine.corrected):
        report.left_out.append(f"{place_text(place)}: you entered it, and theirs removes it.")
    else:
        report.added += 1
        return True
    return False


def _with_pile(mine: Draft, pile: Pile, report: Report) -> Draft:
    copies: Counter[Hashable] = Counter()
    for piece in (piece for piece in pile.pieces if piece.status == "yours"):
        copies[key := identity(pile.kind, piece.face)] += 1
        try:
            merged, _ = enter(mine, Edit(pile.title, face=piece.face, copy=copies[key]))
        except Refused:
            why = "your pile is complete without it" if pile.unnamed else "yours differs"
            report.left_out.append(f"{pile.title}, their {piece.name}: {why}.")
        else:
            report.added += merged.data != mine.data
            report.same += merged.data == mine.data
            mine = merged
    return mine
