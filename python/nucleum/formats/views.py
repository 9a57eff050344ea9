"""Read-only snapshots of a game: the position's fields, and what follows from them."""

from collections.abc import Iterator, Sequence
from types import MappingProxyType
from typing import Any, overload

import msgspec

from nucleum.formats.positions import BoardPosition, PlayerPosition, Position
from nucleum.rules.ruleset import Ruleset
from nucleum.rules.terms import GOLD, SILVER


class Player(PlayerPosition, frozen=True, kw_only=True):
    """One seat, as it was when the snapshot was taken.

    docs/appendix/positions.md#a-player explains the fields.
    """

    seat: int
    reserve: int
    """Workers that are neither in the supply nor on the map."""

    @property
    def uranium(self) -> int:
        """Cubes on all Mines together."""
        return sum(mine.uranium for mine in self.mines)

    @property
    def recharges(self) -> int:
        """How many it has taken. A Baron's marker from the setup does not count."""
        return max(0, len(self.markers) - (self.baron is not None))


class Board(BoardPosition, frozen=True, kw_only=True):
    """What belongs to nobody, as it was when the snapshot was taken.

    docs/appendix/positions.md#the-board explains the fields.
    """

    tiles_left: int
    silver_left: int
    gold_left: int
    end_conditions: tuple[str, ...]
    turns_left: int | None
    flag: int
    """The VP that meet an end condition."""

    def __reduce__(self) -> tuple[Any, ...]:
        # The read-only mapping of `coal` does not pickle.
        return board_of, (msgspec.structs.asdict(self) | {"coal": dict(self.coal)},)


class Players(Sequence[Player]):
    """The seats in turn order. A negative index is refused: -1 is `CHANCE`, not the last seat."""

    def __init__(self, ruleset: Ruleset, position: Position) -> None:
        self._players = tuple(
            Player(
                *msgspec.structs.astuple(player),
                seat=seat,
                reserve=ruleset.setup.total_workers
                - player.workers
                - len(player.railways)
                - len(player.coal_mines),
            )
            for seat, player in enumerate(position.players)
        )

    @overload
    def __getitem__(self, seat: int) -> Player: ...
    @overload
    def __getitem__(self, seat: slice) -> Sequence[Player]: ...
    def __getitem__(self, seat: int | slice) -> Player | Sequence[Player]:
        if not isinstance(seat, slice) and not 0 <= seat < len(self):
            raise IndexError(f"there is no seat {seat}: seats run from 0 to {len(self) - 1}")
        return self._players[seat]

    def __len__(self) -> int:
        return len(self._players)

    def __iter__(self) -> Iterator[Player]:
        return iter(self._players)

    def __reversed__(self) -> Iterator[Player]:
        return reversed(self._players)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Players) and self._players == other._players

    def __repr__(self) -> str:
        return repr(self._players)


def players_of(players: tuple[Player, ...]) -> Players:
    """`Players` that are already made. Pickles name this function."""
    whole = Players.__new__(Players)
    whole._players = players
    return whole


def board_of(fields: dict[str, Any]) -> Board:
    """A `Board` with these fields. Pickles name this function."""
    others = {name: value for name, value in fields.items() if name != "coal"}
    return Board(**others, coal=MappingProxyType(fields["coal"]))


def drawn_names(position: Position) -> tuple[set[str | None], set[str | None]]:
    """The tiles and the Contracts that are in no deck."""
    board = position.board
    tiles: set[str | None] = {*board.market, *board.removed_tiles}
    contracts: set[str | None] = {*board.offer, *board.removed_contracts}
    for player in position.players:
        tiles.update(player.pool, player.played, (railway.tile for railway in player.railways))
        tiles.update(player.baron.queue if player.baron else ())
        contracts.update(player.fulfilled, *player.contracts)
    return tiles, contracts


def board_view(ruleset: Ruleset, position: Position) -> Board:
    board, setup = position.board, ruleset.setup
    tiles, contracts = drawn_names(position)
    drawn = [contract.deck for contract in ruleset.contracts if contract.name in contracts]
    deck = setup.advanced_tiles + sum(tile.deck == "base" for tile in ruleset.tiles)
    deck += position.solo.unboxed_tiles if position.solo else 0
    in_play = {player.experiment for player in position.players}
    extra = sum(e.extra_contracts for e in ruleset.experiments if e.name in in_play)
    return Board(
        **{**msgspec.structs.asdict(board), "coal": MappingProxyType(board.coal)},
        tiles_left=deck - sum(tile.name in tiles for tile in ruleset.tiles if tile.deck),
        silver_left=setup.silver_contracts + extra - drawn.count(SILVER),
        gold_left=setup.gold_contracts + extra + board.unboxed_gold - drawn.count(GOLD),
        end_conditions=position.end_conditions,
        turns_left=position.turns_left,
        flag=setup.flag - (position.solo.flag_lowered if position.solo else 0),
    )
