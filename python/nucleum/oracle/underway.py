"""An action under way: its choices are made one by one, then it is paid and carried out."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, Self

from nucleum.oracle.decisions import Decision, Moves
from nucleum.oracle.payments import Cost, can_afford, pay
from nucleum.oracle.state import State


@dataclass(frozen=True)
class UnderWay(ABC):
    """The choices made so far. The fields are those of the position format."""

    kind: ClassVar[str]
    cause: ClassVar[str]
    """The cause in the events of its payment."""
    seat: int

    @abstractmethod
    def is_chosen(self, state: State) -> bool:
        """Whether every choice is made."""

    @abstractmethod
    def choices(self, state: State) -> Iterator[tuple[str, Self]]:
        """Each next choice, affordable or not: its text, and the action once it is made."""

    @abstractmethod
    def cost(self, state: State) -> Cost:
        """What the action costs, once every choice is made."""

    @abstractmethod
    def carry_out(self, state: State) -> None:
        """Do the action, once it is paid."""

    def can_finish(self, state: State) -> bool:
        """Whether some way to make the remaining choices is affordable."""
        if self.is_chosen(state):
            return can_afford(state, self.seat, self.cost(state))
        return any(after.can_finish(state) for _, after in self.choices(state))

    def skip_choices(self, state: State) -> Self:
        """The action with its next choices filled in, as far as they need no decision."""
        return self

    def cubes_set_aside(self, row: int) -> int:
        """Cubes on that row's Mine that the action will use, and that cannot be converted."""
        return 0

    def proceed(self, state: State) -> Decision | None:
        """Ask for the next choice or conversion; with none left to ask, carry the action out."""
        state.action = action = self.skip_choices(state)
        if not action.is_chosen(state):
            moves: Moves = {
                text: partial(_put_under_way, state, after)
                for text, after in action.choices(state)
                if after.can_finish(state)
            }
            return Decision(action.seat, moves)
        if shortfall := pay(state, action.seat, action.cost(state), action.cause):
            return shortfall
        state.action = None
        action.carry_out(state)
        return None


def _put_under_way(state: State, action: UnderWay) -> None:
    state.action = action
