"""Takes a bot's answer, which is one action or a whole turn, one decision at a time."""

from itertools import pairwise

from nucleum.engine.game import Game
from nucleum.formats.turns import TurnLike, step_ids


class PlannedSteps:
    """The steps that are left of a bot's last answer.

    Each is tied to its position. If the game takes another course, as by exploration or an undo,
    none fits any more and the bot is asked again.
    """

    def __init__(self) -> None:
        self._by_position: dict[tuple[int, int], int] = {}

    def accept(self, game: Game, answer: TurnLike) -> int:
        """The answer's first action. Raises `IllegalAction` unless all of its steps are legal."""
        self._by_position = {}
        if type(answer) is int and answer in game.legal_actions():
            return answer
        steps = step_ids(answer, game.edition.table)
        if len(steps) == 1:
            return game.check_legal(steps[0]).id
        # The history leaves out any forced action that the answer names.
        played = game.clone(chance="explicit")
        earlier = len(played.history)
        played.apply_turn(steps)
        steps = played.history[earlier:]
        trial = game.clone()
        for taken, following in pairwise(steps):
            trial.apply(taken)
            self._by_position[_position(trial)] = following
        return steps[0]

    def step_for(self, game: Game) -> int | None:
        """The action that the last answer takes in this position, if it takes one."""
        step = self._by_position.get(_position(game)) if self._by_position else None
        if step is None:
            self._by_position = {}
        return step


def _position(game: Game) -> tuple[int, int]:
    # A turn may come back to a position, so the key alone is not enough.
    return len(game.history), game.key()
