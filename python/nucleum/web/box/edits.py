"""Carries out what an owner enters. To send an edit twice does no more than to send it once."""

from collections.abc import Sequence
from typing import Annotated, Literal

import msgspec

from nucleum.components.normalization import REMOVE
from nucleum.errors import InvalidData
from nucleum.web.box.draft import Draft
from nucleum.web.box.faces import Face, identity, outline, read_face
from nucleum.web.box.links import enter_lane, enter_link
from nucleum.web.box.piles import Piece, Pile, list_piles
from nucleum.web.box.writing import Refused, combined, with_face


class Edit(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One thing that the owner did."""

    pile: str
    verb: Literal["enter", "take back", "remove"] = "enter"
    name: str | None = None
    """The piece that the owner had opened, if any."""
    face: Face = {}
    seen: Face | None = None
    """What that piece showed then, so that another tab's change to it is not overwritten."""
    copy: Annotated[int, msgspec.Meta(ge=1)] = 1
    """Which copy of this face it is, in a pile of unnamed pieces."""


class Outcome(msgspec.Struct, frozen=True):
    """The piece that an edit went to, or why the edit is not in the file."""

    name: str | None = None
    refusal: str | None = None


def enter_all(draft: Draft, edits: Sequence[Edit]) -> tuple[Draft, list[Outcome]]:
    """The draft with each edit that leaves it playable, and what became of each."""
    # The check takes far longer than an edit, so it is first tried once for all of them.
    trial, outcomes = _in_turn(draft, edits, checked=len(edits) == 1)
    try:
        trial.check()
    except InvalidData:
        return _in_turn(draft, edits, checked=True)
    return trial, outcomes


def _in_turn(draft: Draft, edits: Sequence[Edit], checked: bool) -> tuple[Draft, list[Outcome]]:
    outcomes = []
    for edit in edits:
        try:
            changed, name = enter(draft, edit)
            if checked:
                changed.check()
        except Refused as error:
            outcomes.append(Outcome(refusal=str(error)))
        except InvalidData as error:
            outcomes.append(Outcome(refusal=unplayable(error)))
        else:
            draft = changed
            outcomes.append(Outcome(name))
    return draft, outcomes


def unplayable(error: InvalidData) -> str:
    """A fault of the data, with the cause first, as the owner did not write the place."""
    where = f" ({error.place})" if error.place else ""
    return f"No game could be played with that: {error.cause}{where}."


def enter(draft: Draft, edit: Edit) -> tuple[Draft, str | None]:
    """The changed draft, which is not checked yet, and the name of the piece."""
    if (pile := list_piles(draft, edit.pile).get(edit.pile)) is None:
        raise Refused(f"This file has no pile called {edit.pile}.")
    piece = pile.piece(edit.name)
    if edit.verb != "enter":
        return _withdrawn(draft, pile, piece, edit), edit.name
    face = read_face(pile.kind, edit.face, (*pile.table, pile.pieces[0].name))
    if pile.kind in ("links", "lanes"):
        join = enter_link if pile.kind == "links" else enter_lane
        return join(draft, pile, edit.face | face, edit.seen)
    if pile.unnamed:
        piece = _holder(pile, face, piece, edit)
        if piece.status == "yours" and identity(pile.kind, piece.face) == identity(pile.kind, face):
            face = face if piece.name == edit.name else piece.face
    elif piece is None:
        raise Refused(f"There is no {edit.name} in {pile.title}.")
    else:
        face = combined(piece, face, edit.seen)
    return with_face(draft, pile, piece.name, face), piece.name


def _holder(pile: Pile, face: Face, opened: Piece | None, edit: Edit) -> Piece:
    """The entry that an unnamed piece goes into: the one whose loss costs the least."""
    kind = pile.kind
    same = [piece for piece in pile.pieces if identity(kind, piece.face) == identity(kind, face)]
    if opened and opened.status == "yours" and (opened.face == edit.seen or opened in same):
        return opened
    if len(copies := [piece for piece in same if piece.status == "yours"]) >= edit.copy:
        return copies[edit.copy - 1]

    def loss(piece: Piece) -> tuple[bool, ...]:
        alike = outline(kind, piece.face) == outline(kind, face)
        return (
            piece not in same,
            piece is not opened,
            not (alike and piece.status == "partly known"),
            piece.status != "stand-in",
            not alike,
            piece.status == "known",
        )

    if free := [piece for piece in pile.pieces if piece.status != "yours"]:
        return min(free, key=loss)
    raise Refused(
        f"{pile.title} is complete, with {len(pile.pieces)}. This one may belong to another "
        "pile, or one that was entered before may be wrong."
    )


def _withdrawn(draft: Draft, pile: Pile, piece: Piece | None, edit: Edit) -> Draft:
    if pile.kind == "lanes" or (edit.verb == "remove" and pile.kind != "links"):
        raise Refused("Every game needs this piece. Change it instead.")
    if piece is None or (pile.unnamed and piece.status != "yours"):
        return draft
    if piece.status == "yours" and piece.face != edit.seen:
        raise Refused("This piece was changed meanwhile, perhaps in another tab, so it stays.")
    place = (*pile.table, piece.name)
    draft = draft.with_entry(place, {})
    if edit.verb == "remove" and list_piles(draft, pile.title)[pile.title].piece(piece.name):
        return draft.with_entry(place, {REMOVE: True})
    return draft
