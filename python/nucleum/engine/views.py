"""The Python half of the core's `players` and `board`, which decode only the fields that change."""

from collections.abc import Callable
from types import MappingProxyType
from typing import Any, TypedDict

import msgspec
from msgspec.structs import fields, replace

from nucleum._core import Seats
from nucleum.formats.views import Board, Player, Players

Players.register(Seats)


def _decoder(view: type[msgspec.Struct]) -> Callable[[bytes], Any]:
    """Decodes a JSON object with any of the view's fields."""
    types = {field.name: field.type for field in fields(view)}
    changes: Any = TypedDict("changes", types, total=False)  # type: ignore[misc]
    return msgspec.json.Decoder(changes).decode


_player_changes, _board_changes = _decoder(Player), _decoder(Board)


def changed_player(last: Player | None, json: bytes) -> Player:
    changes = _player_changes(json)
    return Player(**changes) if last is None else replace(last, **changes)


def changed_board(last: Board | None, json: bytes) -> Board:
    changes = _board_changes(json)
    if "coal" in changes:
        changes["coal"] = MappingProxyType(changes["coal"])
    return Board(**changes) if last is None else replace(last, **changes)
