"""A puzzle, and a try at it."""

from typing import Annotated, Any

import msgspec

from nucleum.bots.basic import Bot
from nucleum.bots.specs import make_bot
from nucleum.engine.game import Game
from nucleum.formats.turns import TurnLike
from nucleum.rating.endgames.solver import lead_of, worst_reply

Share = Annotated[float, msgspec.Meta(ge=0, le=1)]


class Attempt:
    """One try at a puzzle, from `Puzzle.attempt()`, for a player who answers step by step.

    Each draw and each choice of a rival is the worst for the player, so luck never solves a puzzle.
    """

    def __init__(self, puzzle: "Puzzle") -> None:
        self._game = puzzle.game.clone(chance="explicit")
        self._seat, self._best = puzzle.seat, puzzle.best

    @property
    def game(self) -> Game:
        """A copy of the game so far. Unless it is over, the puzzle's seat decides."""
        return self._game.clone(chance="sampled")

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self._game.is_over

    @property
    def lead(self) -> int:
        """The seat's score minus the best of the others, as final scoring would give them now."""
        return lead_of(self._game, self._seat)

    @property
    def solved(self) -> bool:
        """Whether the game has ended with the best lead."""
        return self.is_over and self.lead >= self._best

    def play(self, turn: TurnLike) -> None:
        """Take one action or several, as `Game.apply_turn` does, and then the others' replies."""
        game = self._game.after(turn)
        while game.current_player not in (self._seat, None):
            game.apply(worst_reply(game, self._seat))
        self._game = game


class Puzzle(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The last turn of a game, with the best final lead proved by a search of every line of play.

    A lead is the seat's final score minus the best of the others, so it may be negative. Any turn
    that reaches `best` is right.
    """

    number: int
    """Its place in the suite, from 0."""
    best: int
    """The lead that the seat can force. No draw and no choice of a rival allows a higher one."""
    solution: str
    """A shortest turn after which the lead ends at `best`, whatever anyone does."""
    difficulty: Share
    """From 0 to 1: the share of the tries in `solved_by` that failed."""
    solved_by: dict[str, Share]
    """For each built-in bot that tried it when it was made, the share of tries that succeeded."""
    nodes: int
    """The actions and draws that the proof tried."""
    position: dict[str, Any]
    """As `Game.to_dict` gives it."""

    @property
    def game(self) -> Game:
        """A new `Game` at the start of the turn, each time that it is read."""
        return Game.from_dict(self.position, seed=0)

    @property
    def seat(self) -> int:
        """Whose turn it is."""
        return int(self.position.get("turn_player", 0))

    def attempt(self) -> Attempt:
        """A new try, for a player who answers step by step."""
        return Attempt(self)

    def is_solved_by(self, *answers: TurnLike) -> bool:
        """Whether these answers, one after the other, end the game with the best lead.

        One turn is enough, unless the seat decides again after a draw or a rival's choice. An
        illegal answer raises `IllegalAction`.
        """
        attempt = self.attempt()
        for answer in answers:
            attempt.play(answer)
        return attempt.solved

    def ask(self, bot: Bot | str, seed: int = 0) -> Attempt:
        """The finished try of a bot, or of a new one from a spec and `seed`.

        An illegal answer raises `IllegalAction`.
        """
        player = make_bot(bot, seed) if isinstance(bot, str) else bot
        attempt = self.attempt()
        while not attempt.is_over:
            attempt.play(player.choose(attempt.game))
        return attempt

    def __repr__(self) -> str:
        return f"<puzzle {self.number}, difficulty {self.difficulty:.2f}>"
