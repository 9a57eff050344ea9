"""The Python half of the core's `players` and `board`, which decode only the fields that change."""

from collections.abc import Callable
from functools import cached_property
from types import MappingProxyType
from typing import Any, TypedDict

import msgspec
from msgspec.structs import fields, replace

from nucleum._core import Seats
from nucleum.formats.views import Board, Player, Players


class LazyPlayers(Seats, Players):
    """`Players` that makes each `Player` when it is first asked for."""

    # `Seats.__new__` does all the work.
    __init__ = object.__init__
    _checked_item = Players.__getitem__

    @cached_property
    def _players(self) -> tuple[Player, ...]:  # type: ignore[override]
        return tuple([self[seat] for seat in range(len(self))])

    def __reduce__(self) -> tuple[Any, ...]:
        return object.__new__, (Players,), {"_players": self._players}


def _decoder(view: type[msgspec.Struct]) -> Callable[[bytes], dict[str, Any]]:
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
