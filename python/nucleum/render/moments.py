"""One moment of a game: all that a picture of it needs."""

from typing import NamedTuple, Self

from nucleum.formats.positions import Position
from nucleum.interface.game import BaseGame
from nucleum.wording.seats import result_words, seat_name


class Moment(NamedTuple):
    position: Position
    decider: int | None
    scores: list[int]
    winners: list[int]

    @classmethod
    def of(cls, game: BaseGame) -> Self:
        return cls(game.position, game.current_player, game.scores(), game.winners())

    @property
    def barons(self) -> int:
        return sum(player.baron is not None for player in self.position.players)

    def name(self, seat: int) -> str:
        return seat_name(seat, self.barons)

    @property
    def stage(self) -> int:
        """0 in the setup, and then the number of the turn, from 1."""
        return 0 if self.position.phase == "setup" else self.position.turn + 1

    @property
    def heading(self) -> str:
        return (
            f"Turn {self.stage}, {self.name(self.position.turn_player)}" if self.stage else "Setup"
        )

    @property
    def status(self) -> str:
        position = self.position
        if self.decider is None:
            ending = "Over" if position.phase == "over" else "Truncated"
            return f"{ending} after turn {position.turn}: {result_words(self.winners, self.barons)}"
        stage = f"Turn {self.stage}" if self.stage else "Setup"
        if position.turns_left is not None:
            stage += f" of {self.stage + position.turns_left}"
        return f"{stage}: {self.name(self.decider)} decides"
