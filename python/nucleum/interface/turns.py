"""Taking a whole turn, in either engine."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Self, SupportsIndex

from nucleum.editions.catalog import Edition
from nucleum.editions.options import ChanceMode
from nucleum.errors import IllegalAction
from nucleum.formats.positions import Position
from nucleum.formats.turns import TurnLike, at_step, step_ids
from nucleum.interface.copying import Copying, atomic_read
from nucleum.rules.terms import CHANCE


class TurnTaking(Copying):
    """`apply_turn` and `after`, on top of an engine's `apply`."""

    __slots__ = ()

    if TYPE_CHECKING:
        # An engine supplies these.

        @property
        def _edition(self) -> Edition: ...
        @property
        def current_player(self) -> int | None: ...
        @property
        def turn(self) -> int: ...
        @property
        def position(self) -> Position: ...
        def apply(self, action: SupportsIndex | str, /) -> None: ...
        def clone(self, *, chance: ChanceMode | None = None) -> Self: ...

    def apply_turn(self, turn: TurnLike, /) -> None:
        """Take several actions for the deciding seat: all of them, or none.

        `turn` is a `Turn`, a list of ids or texts, texts joined by ";", or one action. Leave out a
        decision that has one legal action, since the engine takes it. `history` gets each step,
        and `undo` takes back one step.

        The steps may stop short of the turn's end; the seat then decides again. They may not go on
        once the turn has ended, a draw is due or another seat decides. So a turn never moves for a
        rival, and whether it is legal never depends on a draw. A draw that follows the last step is
        made as after `apply`.

        Raises `IllegalAction`, which names the first step that fails and why, and changes nothing.
        """
        steps = step_ids(turn, self._edition.table)
        # It repeats only if another thread has moved in between.
        while not self._apply_steps(steps):
            if error := self._turn_refusal(steps):
                raise error

    def after(self, turn: TurnLike, /) -> Self:
        """A copy of the game after `apply_turn(turn)`, which stops before any draw.

        Use it to rate a turn. The copy has explicit chance, so where a draw is due its
        `current_player` is `CHANCE` and its position shows nothing of that draw.
        """
        copy = self.clone(chance="explicit")
        copy.apply_turn(turn)
        return copy

    def _apply_steps(self, steps: Sequence[int]) -> bool:
        """Takes all of the steps. False if it cannot, and then it takes none."""

        def attempt(game: Self) -> bool:
            legal = game._turn_refusal(steps) is None
            for step in steps if legal else ():
                game.apply(step)
            return legal

        return bool(self._read_atomically(attempt))

    @atomic_read
    def _turn_refusal(self, steps: Sequence[int]) -> IllegalAction | None:
        """The error to raise for these steps; None if they are legal."""
        trial = self.clone(chance="explicit")
        obstacle = _obstacles_from(trial)
        for index, step in enumerate(steps):
            if cause := obstacle():
                text = self._edition.table.actions[step].text
                return at_step(index, len(steps), f"{text!r} is not legal: {cause}")
            try:
                trial.apply(step)
            except IllegalAction as error:
                return at_step(index, len(steps), error)
        return None


def _obstacles_from(game: TurnTaking) -> Callable[[], str | None]:
    """A function that says, as the game moves on, why this seat's turn takes no more steps."""
    seat, turn, in_setup = game.current_player, game.turn, game.position.phase == "setup"

    def obstacle() -> str | None:
        if game.current_player is None:
            return "the game is over"
        if game.turn != turn:
            return "the turn is over (the engine takes any decision that has one legal action)"
        if in_setup and game.position.phase != "setup":
            return "the setup is over, and the first turn is a turn of its own"
        if game.current_player == CHANCE:
            return "a draw is due first, and a turn stops at a draw"
        if game.current_player != seat:
            return f"seat {game.current_player} decides here, and a turn stops at that"
        return None

    return obstacle
