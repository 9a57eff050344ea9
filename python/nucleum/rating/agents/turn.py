"""A model's side of one turn: its tools, and the bounds on its tries and calls."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from anyio.to_thread import run_sync
from inspect_ai.tool import ToolDef, ToolError
from inspect_ai.util import StoreModel

from nucleum.editions.options import whole_number
from nucleum.engine.game import Game
from nucleum.errors import IllegalAction, InvalidOptions
from nucleum.formats.turns import TurnLike
from nucleum.rating.agents import prompts
from nucleum.rating.agents.matches import Match

# Inspect's default of 16 KiB would cut off a position with four players.
_MAX_OUTPUT = 1 << 20


class Settings(NamedTuple):
    """The parameters that both tasks have."""

    tries: int
    calls: int
    tools: bool

    @classmethod
    def checked(cls, tries: object, calls: object, tools: object) -> "Settings":
        if not isinstance(tools, bool):
            raise InvalidOptions(f"tools must be true or false, not {tools!r}")
        tries, calls = whole_number("tries", tries, 1, 100), whole_number("calls", calls, 1, 10_000)
        return cls(tries, calls, tools)


class Conduct(StoreModel):
    """How a sample's model has answered so far."""

    illegal_answers: int = 0
    forfeit: Literal["illegal answers", "too many calls"] | None = None


class ModelTurn:
    """The model's side of one `game.turn`. In a rival's turn, that is the choices which it gets."""

    def __init__(self, match: Match, settings: Settings, conduct: Conduct) -> None:
        self._match, self._settings, self._conduct = match, settings, conduct
        self._number = match.game.turn
        self._calls = self._illegal_in_a_row = 0

    @property
    def is_open(self) -> bool:
        game = self._match.game
        return not (game.is_over or game.turn != self._number or self._conduct.forfeit)

    def tools(self) -> list[ToolDef]:
        async def list_actions(after: str = "") -> str:
            """List the legal actions, with what each means.

            Args:
                after: Actions joined by ";" to take first, on a copy. Empty for the position now.
            """
            return self._look(prompts.action_list, after.strip())

        async def try_turn(turn: str) -> str:
            """See what actions would do, on a copy of the game that stops before any draw.

            Args:
                turn: One action, or several joined by ";". They start from the position now.
            """
            return self._look(prompts.preview, turn)

        async def play_turn(turn: str) -> str:
            """Play actions in the real game. They cannot be taken back.

            Args:
                turn: One action, or several joined by ";". If one is illegal, none is taken.
            """
            return await self.answer(turn)

        tools = list_actions, try_turn, play_turn
        return [ToolDef(tool, parallel=False, max_output=_MAX_OUTPUT) for tool in tools]

    async def answer(self, text: str | None) -> str:
        """Plays the answer, and says what followed. An illegal one raises `ToolError`."""
        since = len(self._open_game().history)
        try:
            if text is None:
                raise IllegalAction(prompts.NO_ANSWER)
            # A bot may think for seconds, during which other samples should go on.
            await run_sync(self._match.play, text)
        except IllegalAction as error:
            self.count_illegal()
            left = self._settings.tries - self._illegal_in_a_row
            raise ToolError(f"{error}\nNothing was played. Tries left: {left}.") from None
        finally:
            self.count_call()
        self._illegal_in_a_row = 0
        return prompts.position(self._match.game, since) if self.is_open else "Played."

    def count_illegal(self) -> None:
        self._conduct.illegal_answers += 1
        self._illegal_in_a_row += 1
        if self._illegal_in_a_row >= self._settings.tries:
            self._conduct.forfeit = "illegal answers"

    def count_call(self) -> None:
        self._calls += 1
        if self._calls >= self._settings.calls and self.is_open:
            self._conduct.forfeit = "too many calls"

    def _look(self, tell: Callable[[Game, TurnLike], str], steps: str) -> str:
        game = self._open_game()
        self.count_call()
        try:
            return tell(game, steps)
        except IllegalAction as error:
            raise ToolError(str(error)) from None

    def _open_game(self) -> Game:
        # One reply may hold several calls, and none may reach a position that it has not seen.
        if not self.is_open:
            raise ToolError("This turn is over.")
        return self._match.game
