"""What a model reads, besides the game's own texts. Nothing here depends on a future draw."""

from nucleum.engine.game import Game
from nucleum.formats.turns import TurnLike
from nucleum.rating.endgames.solver import lead_of
from nucleum.render.log_lines import log_lines
from nucleum.rules.terms import CHANCE

PUZZLE_GOAL = (
    "This is your last turn of the game. Play it so that your final lead is as high as possible: "
    "your final score minus the best final score of the others. It may be negative. Only the "
    "highest lead counts as solved, and every draw and every choice of a rival will go against you."
)
GAME_GOAL = (
    "Play to win the game. Each turn is a conversation of its own, with the whole position and "
    "what has happened since your last one."
)

_WITH_TOOLS = (
    "Give your answer with the tool play_turn. Before that, list_actions and try_turn let you look "
    "ahead on a copy of the game. If you cannot call tools, end your reply with this line instead:"
)
_WITHOUT_TOOLS = "End your reply with this line:"
_ANSWER_LINE = "ANSWER: one action, or several joined by ;"
NO_ANSWER = f"The reply has no answer. End it with this line:\n{_ANSWER_LINE}"


def instructions(game: Game, goal: str, tools: bool, tries: int, calls: int) -> str:
    """The system message, which stays the same through a game so that providers can cache it."""
    return (
        f"{game.rules_text()}\n\n## Your task\n{goal}\n"
        f"{_WITH_TOOLS if tools else _WITHOUT_TOOLS}\n{_ANSWER_LINE}\n"
        f"You lose if you give {tries} illegal answers in a row, or if a turn is not finished "
        f"after {calls} {'tool calls and ' * tools}replies."
    )


def position(game: Game, since: int) -> str:
    """The table, after the log from `history[since]` on."""
    return f"{_log(game, since)}\n\n{game.to_text()}"


def action_list(game: Game, steps: TurnLike) -> str:
    """The legal actions after these steps, with what each means."""
    copy = game.after(steps) if steps else game
    if stop := _why_stopped(game, copy):
        return stop
    actions = map(copy.describe, copy.legal_actions())
    return "\n".join(f"`{action.text}`: {action.sentence}" for action in actions)


def preview(game: Game, turn: TurnLike) -> str:
    """What a turn would do, up to the first draw."""
    start = game.clone(chance="explicit")
    copy, seat = start.after(turn), game.current_player
    assert seat is not None
    legal = "\n".join(["Legal actions then:", *map(copy.action_text, copy.legal_actions())])
    return (
        f"{_log(copy, len(start.history))}\n\nFinal scoring would then give "
        f"{', '.join(map(str, copy.scores()))} in turn order, and you a lead of "
        f"{lead_of(copy, seat)}.\n{_why_stopped(game, copy) or legal}"
    )


def _log(game: Game, since: int) -> str:
    entries = (entry for entry in game.log(since) if entry.kind != "setup")
    # No line is wrapped.
    return "\n".join(log_lines(entries, width=10_000))


def _why_stopped(start: Game, game: Game) -> str | None:
    if game.is_over:
        return "The game is then over."
    if game.turn != start.turn:
        return "The turn is then over."
    if game.current_player == CHANCE:
        return "A draw is then due, and nothing beyond it can be tried."
    return "A rival then decides." if game.current_player != start.current_player else None
