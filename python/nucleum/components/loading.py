"""Loads the built-in component data, and lays a user's corrections over it."""

import msgspec
from msgspec.structs import replace

from nucleum.components.built_in import built_in_data, owner
from nucleum.components.corrections import REVISION, Corrections
from nucleum.components.merging import Merger, TomlTable
from nucleum.components.migration import make_room, settle
from nucleum.components.names import Names
from nucleum.components.schema import EXPANSIONS, EXTENSION_ROW, Box, Expansion, ExtractionEntry
from nucleum.errors import naming_file
from nucleum.rules.places import Place, fault
from nucleum.util.files import convert


class Components(msgspec.Struct, frozen=True):
    """Component data with the corrections applied."""

    box: Box
    corrected: frozenset[Place]
    """The fields that the corrections set."""
    removed: tuple[Place, ...]
    """The entries that the corrections drop."""
    touched: tuple[Expansion, ...] = ()
    """The expansions whose entries the corrections change."""
    revision: int = 1

    def played_with(self, expansions: tuple[Expansion, ...]) -> "Components":
        """The components that are on the table with these expansions."""
        box, board = self.box, self.box.player_board
        origins = ("base", *expansions)
        land = "australia" if "australia" in expansions else "base"
        if "australia" not in expansions:
            board = replace(board, extraction=ExtractionEntry())
        if "eri" not in expansions:
            board = replace(board, rows={n: r for n, r in board.rows.items() if n != EXTENSION_ROW})
        box = replace(
            box,
            maps={name: m for name, m in box.maps.items() if m.expansion == land},
            tiles={name: t for name, t in box.tiles.items() if t.expansion in origins},
            buildings={name: b for name, b in box.buildings.items() if b.expansion in origins},
            player_board=board,
        )
        return replace(self, box=box)


def load_components(
    revision: int,
    corrections: Corrections | None = None,
    expansions: tuple[Expansion, ...] = EXPANSIONS,
) -> Components:
    """The data of a revision, corrected. References between entries are not checked yet.

    Corrections may name any entry, so with them the files of every expansion are read.
    """
    if corrections is None:
        box = convert(built_in_data(revision, expansions), Box)
        return Components(box, frozenset(), (), revision=revision)
    built_in = built_in_data(revision, EXPANSIONS)
    data, corrected, removed = _merged(built_in, revision, corrections)
    with naming_file(corrections.file):
        box = convert(data, Box)
        _check_decks(box, list(built_in["setup_cards"]))
        _check_logic_cards(box)
    owners = {owner(at, data) for at in corrected} | {owner(at, built_in) for at in removed}
    touched = tuple(name for name in EXPANSIONS if name in owners)
    return Components(box, frozenset(corrected), tuple(removed), touched, revision)


def _merged(
    built_in: TomlTable, revision: int, corrections: Corrections
) -> tuple[TomlTable, list[Place], list[Place]]:
    """The data after every file, the fields that were set, and the built-in entries removed."""
    files = [(layer.file, layer.to_dict()) for layer in corrections.layers()]
    revisions = [changes.pop(REVISION, 1) for _, changes in files]
    for (_, changes), written_for in zip(files, revisions, strict=True):
        if written_for != revision:
            built_in = make_room(built_in, built_in_data(written_for, EXPANSIONS), changes)
    data, merger = built_in, Merger()
    for (file, changes), written_for in zip(files, revisions, strict=True):
        with naming_file(file):
            data = merger.merge(data, changes, built_in_data(written_for, EXPANSIONS))
    for written_for in sorted(set(revisions) - {revision}):
        data = settle(data, built_in, built_in_data(written_for, EXPANSIONS), merger.corrected)
    return data, merger.corrected, [at for at in merger.removed if _holds(built_in, at)]


def _holds(table: TomlTable, place: Place) -> bool:
    return not place or (place[0] in table and _holds(table[str(place[0])], place[1:]))


def _check_decks(box: Box, built_in: list[str]) -> None:
    """A new deck that no map uses is a misspelling, which must not pass in silence."""
    used = Names("deck", [*built_in, *(entry.setup_cards for entry in box.maps.values())])
    for deck in box.setup_cards:
        if used.get(deck) is None:
            raise fault(("setup_cards", deck), f"no map uses these cards: {used.unknown(deck)}")


def _check_logic_cards(box: Box) -> None:
    for name, card in box.logic_cards.items():
        if len(set(card.urbanize)) != len(card.urbanize):
            raise fault(("logic_cards", name, "urbanize"), "must name each type of Building once")
