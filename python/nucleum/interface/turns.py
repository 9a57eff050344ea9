"""Taking a whole turn, in either engine."""

from collections.abc import Callable, Sequence
from itertools import dropwhile
from typing import TYPE_CHECKING, NamedTuple, Self, SupportsIndex

from nucleum.editions.catalog import Edition
from nucleum.editions.options import ChanceMode
from nucleum.errors import IllegalAction
from nucleum.formats.events import Event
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
        def key(self) -> int: ...
        def _events(self, since: int) -> list[Event]: ...
        def _history_length(self) -> int: ...
        def apply(self, action: SupportsIndex | str, /) -> None: ...
        def clone(self, *, chance: ChanceMode | None = None) -> Self: ...

    def apply_turn(self, turn: TurnLike, /) -> None:
        """Take several actions for the deciding seat: all of them, or none.

        `turn` is a `Turn`, a list of ids or texts, texts joined by ";", or one action. `history`
        gets each choice, and `undo` takes back one.

        The engine takes a decision that has one legal action. After the first step, such a forced
        action may be named in its place or left out, and `history` never has it. If every step is
        legal as a choice, the steps mean that.

        The steps may stop short of the turn's end; the seat then decides again. They may not go on
        once the turn has ended, a draw is due or another seat decides. So a turn never moves for a
        rival, and whether it is legal never depends on a draw. A draw that follows the last step is
        made as after `apply`.

        Raises `IllegalAction`, which names the first step that fails and why, and changes nothing.
        """
        steps = choices = step_ids(turn, self._edition.table)
        # It repeats only if another thread has moved in between.
        while not self._apply_steps(choices):
            choices = self._choices_among(steps)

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
            try:
                game._choices_among(steps, with_forced=False)
            except IllegalAction:
                return False
            for step in steps:
                game.apply(step)
            return True

        return bool(self._read_atomically(attempt))

    @atomic_read
    def _choices_among(self, steps: Sequence[int], with_forced: bool = True) -> list[int]:
        """The steps without those that the engine takes itself, or else `IllegalAction`.

        A step may be both the forced action and legal at the next decision, as `done` often is. So
        this is a depth-first search, which tries the first meaning first.
        """
        start = self.clone(chance="explicit")
        obstacle = _obstacles_from(start)
        readings = [_Reading(0, start, (), ())]
        seen: set[object] = set()
        refusals: dict[int, object] = {}
        while readings:
            index, game, choices, forced = readings.pop()
            if index == len(steps):
                return list(choices)
            step, trial = steps[index], game
            if step in forced:
                if (fork := (index, game.key(), forced)) in seen:
                    continue
                seen.add(fork)
                trial = game.clone()
            try:
                if cause := obstacle(game):
                    text = self._edition.table.actions[step].text
                    raise IllegalAction(f"{text!r} is not legal: {cause}")
                trial.apply(step)
            except IllegalAction as error:
                refusals.setdefault(index, error)
            else:
                follow = trial._just_forced() if with_forced else ()
                readings.append(_Reading(index + 1, trial, (*choices, step), follow))
            if step in forced:
                rest = forced[forced.index(step) + 1 :]
                readings.append(_Reading(index + 1, game, choices, rest))
        furthest = max(refusals)
        raise at_step(furthest, len(steps), refusals[furthest])

    def _just_forced(self) -> tuple[int, ...]:
        """What the engine has taken for the seat of the last choice since then, in that turn."""
        events = self._events(self._history_length() - 1)
        choice, *later = dropwhile(lambda event: event.kind != "choice", events)
        own = (e for e in later if (e.kind, e.seat, e.turn) == ("forced", choice.seat, choice.turn))
        return tuple(event.action for event in own if event.action is not None)


class _Reading(NamedTuple):
    """One way to understand the first steps of a written turn."""

    steps_read: int
    game: TurnTaking
    choices: tuple[int, ...]
    forced: tuple[int, ...]
    """The forced actions that the next steps may still name."""


def _obstacles_from(start: TurnTaking) -> Callable[[TurnTaking], str | None]:
    """A function that says why the turn at `start` takes no more steps in a later position."""
    seat, turn, in_setup = start.current_player, start.turn, start.position.phase == "setup"

    def obstacle(game: TurnTaking) -> str | None:
        if game.current_player is None:
            return "the game is over"
        if game.turn != turn:
            return "the turn is over"
        if in_setup and game.position.phase != "setup":
            return "the setup is over, and the first turn is a turn of its own"
        if game.current_player == CHANCE:
            return "a draw is due first, and a turn stops at a draw"
        if game.current_player != seat:
            return f"seat {game.current_player} decides here, and a turn stops at that"
        return None

    return obstacle
