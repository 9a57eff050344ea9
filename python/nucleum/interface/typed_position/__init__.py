"""Opens a position as a person types it: with fields left out, names in any form, and faults."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

from msgspec.structs import replace

from nucleum.editions.catalog import Edition, edition_for
from nucleum.editions.options import Options
from nucleum.errors import MAX_FAULTS, InvalidData, together
from nucleum.formats.positions import Position
from nucleum.interface.typed_position.dealing import dealt, with_ending
from nucleum.interface.typed_position.defaults import filled_in
from nucleum.interface.typed_position.validation import PositionValidator
from nucleum.util.files import convert, with_whole_numbers

_Game = TypeVar("_Game")

# Without the seats and their Experiments, all else would seem faulty too.
_BASIC = re.compile(r"players(\[\d+\](\.experiment)?)?|phase")
_UNDER_WAY = re.compile(r"(action|pending)\b")


def open_typed(
    data: dict[str, Any], options: Options, seed: int, start: Callable[[Position], _Game]
) -> _Game:
    """The game that `start` makes of the completed position, or `InvalidData` with all faults."""
    edition = edition_for(options)
    reader = PositionValidator(edition)
    valid_part, faults = reader.valid_part(with_whole_numbers(data)), reader.faults
    left_out = [fault.place or "" for fault in faults if fault.details.unknown_name is None]
    if len(faults) >= MAX_FAULTS or any(map(_BASIC.fullmatch, left_out)):
        raise together(faults)
    if any(map(_UNDER_WAY.match, left_out)):
        valid_part |= {"action": None, "pending": []}
    position = _completed(valid_part, options, edition, seed)
    found: list[InvalidData] = []
    try:
        game = start(position)
    except InvalidData as error:
        found += error.faults
    if len(found) == 1 and _UNDER_WAY.match(found[0].place or ""):
        # The engine checks nothing else if it cannot read an action or a step.
        try:
            start(replace(position, action=None, pending=()))
        except InvalidData as error:
            found += (fault for fault in error.faults if fault.place != "end_conditions")
    # What the engine misses in a field that we left something out of is no new fault.
    faults += (f for f in found if not any(at.startswith(f.place or "?") for at in left_out))
    if faults:
        raise together(faults)
    return game


def _completed(
    valid_part: dict[str, Any], options: Options, edition: Edition, seed: int
) -> Position:
    ruleset = edition.ruleset
    position = convert(filled_in(valid_part, ruleset, options), Position)
    if position.phase == "setup":
        return position
    return with_ending(
        dealt(position, valid_part.get("board", {}), ruleset, seed), valid_part, ruleset
    )


def with_exact_names(position: dict[str, Any], edition: Edition) -> dict[str, Any]:
    """A position's data with each name as the ruleset spells it; as it is, if it has a fault."""
    reader = PositionValidator(edition)
    valid_part = reader.valid_part(position)
    return position if reader.faults else valid_part
