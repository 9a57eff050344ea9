"""The position as a Baron reads it. `nucleum.baron.table.Table` says what each member means."""

from collections.abc import Container

from nucleum.oracle.market import seen_tiles
from nucleum.oracle.solo.numbering import numbering_for
from nucleum.oracle.state import Baron, Player, State


class SupplyView:
    """The turn, the Baron's supply and the side board."""

    def __init__(self, state: State) -> None:
        assert state.solo is not None
        self._state, self._solo, self._numbers = state, state.solo, numbering_for(state.box)
        self.seat = 0
        """Of the step that was last taken."""

    @property
    def _player(self) -> Player:
        return self._state.players[self.seat]

    @property
    def _baron(self) -> Baron:
        assert self._player.baron is not None
        return self._player.baron

    @property
    def turn_player(self) -> int:
        return self._state.turn_player

    @property
    def turns_left(self) -> int | None:
        return self._state.turns_left

    @property
    def die(self) -> int | None:
        return self._solo.die

    @property
    def logic_card(self) -> int | None:
        return self._numbers.logic_faces.find(self._solo.logic_card)

    @property
    def acted(self) -> bool:
        return self._solo.acted

    @property
    def experiment(self) -> int:
        assert self._player.experiment is not None
        return self._numbers.experiments.index[self._player.experiment.name]

    @property
    def thaler(self) -> int:
        return self._player.thaler

    @property
    def workers(self) -> int:
        return self._player.workers

    @property
    def queue(self) -> list[int]:
        return self._numbers.tiles.indices(self._baron.queue)

    @property
    def contracts(self) -> int:
        return len(self._player.fulfilled)

    @property
    def markers(self) -> list[int]:
        return sorted(self._player.markers)

    @property
    def specializations(self) -> int:
        return self._numbers.specializations.bits(self._baron.specializations)

    @property
    def park(self) -> int | None:
        return self._numbers.buildings.find(self._baron.park)

    @property
    def unbuilt(self) -> int:
        all_own = {building.name for building in self._state.ruleset.buildings if building.level}
        built = {each.building.name for each in self._player.buildings}
        return self._numbers.buildings.bits(all_own - built)

    @property
    def mines_left(self) -> int:
        return len(self._rows_left(self._player.mines))

    @property
    def turbines_left(self) -> int:
        return len(self._rows_left(self._player.turbines))

    def _rows_left(self, built: Container[int], *, extension: bool = False) -> list[int]:
        rows = self._state.box.rows
        return [row for row in rows if rows[row].extension == extension and row not in built]

    @property
    def market(self) -> list[int]:
        return self._numbers.tiles.indices(self._state.board.market)

    @property
    def offer(self) -> list[int]:
        return self._numbers.contracts.indices(self._state.board.offer)

    @property
    def unseen_tiles(self) -> int:
        return self._numbers.tiles.bits(self._state.box.tiles.keys() - seen_tiles(self._state))

    @property
    def setup_cards(self) -> int:
        return self._numbers.setup_cards.bits(self._state.board.setup_cards)
