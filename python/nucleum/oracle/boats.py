"""The Place a Boat action."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from nucleum.oracle.payments import Cost
from nucleum.oracle.state import State
from nucleum.oracle.underway import UnderWay
from nucleum.rules.effects import PlaceBoat


@dataclass(frozen=True)
class PlacingBoat(UnderWay):
    kind = cause = "boat"
    effect: PlaceBoat
    lane: str | None = None

    def is_chosen(self, state: State) -> bool:
        return self.lane is not None

    def choices(self, state: State) -> Iterator[tuple[str, Self]]:
        placed = state.players[self.seat].boats
        if len(placed) < state.ruleset.setup.boats:
            for lane in state.box.lanes:
                if lane not in placed:
                    yield f"boat {lane}", replace(self, lane=lane)

    def cost(self, state: State) -> Cost:
        assert self.lane is not None
        others = sum(self.lane in player.boats for player in state.players)
        others += state.board.neutral_boats.count(self.lane)
        return Cost(thaler=0 if self.effect.free else 1 + others)

    def carry_out(self, state: State) -> None:
        assert self.lane is not None
        state.players[self.seat].boats.add(self.lane)
