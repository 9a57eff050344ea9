"""What a model plays: a puzzle, or a whole game against bots."""

from typing import Protocol

from nucleum.bots.deciding import Adviser
from nucleum.engine.game import Game
from nucleum.formats.turns import TurnLike


class Match(Protocol):
    """A game in which the caller plays one seat, and all others answer by themselves."""

    @property
    def game(self) -> Game:
        """A copy. Unless it is over, the caller's seat decides."""

    def play(self, turn: TurnLike) -> None:
        """Takes the turn and the others' replies, or raises `IllegalAction` and takes nothing."""


class BotMatch:
    """A `Match` from the setup on. In a solo game the engine plays the Barons."""

    def __init__(self, game: Game, seat: int, opponent: str) -> None:
        rivals = (rival for rival in range(game.num_players) if rival != seat)
        self._game = game
        self._bots = {rival: Adviser(opponent, game, f"seat {rival}") for rival in rivals}
        self._let_bots_play()

    @property
    def game(self) -> Game:
        return self._game.clone()

    def play(self, turn: TurnLike) -> None:
        self._game.apply_turn(turn)
        self._let_bots_play()

    def _let_bots_play(self) -> None:
        while (seat := self._game.current_player) in self._bots:
            self._game.apply(self._bots[seat].choose(self._game).id)
