"""A model plays a match, with one conversation for each turn."""

import re

from inspect_ai.model import ChatMessageSystem, ChatMessageTool, ChatMessageUser
from inspect_ai.solver import Generate, TaskState
from inspect_ai.tool import ToolError

from nucleum.rating.agents import prompts
from nucleum.rating.agents.matches import Match
from nucleum.rating.agents.turn import Conduct, ModelTurn, Settings

_ANSWER = re.compile(r"\bANSWER[*_ ]*:[*_`\s]*(.*)", re.IGNORECASE)
_DECORATION = re.compile(r"`|^[\s\"']+|[\s*_.\"']+$")


async def play_match(
    match: Match, goal: str, settings: Settings, state: TaskState, generate: Generate
) -> None:
    """Plays until the game is over, the model forfeits, or Inspect ends the sample."""
    conduct = state.store_as(Conduct)
    rules = prompts.instructions(match.game, goal, settings.tools, settings.tries, settings.calls)
    while not ((game := match.game).is_over or conduct.forfeit or state.completed):
        turn = ModelTurn(match, settings, conduct)
        state.tools = [tool.as_tool() for tool in turn.tools()] if settings.tools else []
        position = game.to_text()
        state.messages = [ChatMessageSystem(content=rules), ChatMessageUser(content=position)]
        while turn.is_open and not state.completed:
            await _take_reply(turn, state, generate)


async def _take_reply(turn: ModelTurn, state: TaskState, generate: Generate) -> None:
    earlier = len(state.messages)
    await generate(state, tool_calls="single")
    results = [each for each in state.messages[earlier:] if isinstance(each, ChatMessageTool)]
    for result in results:
        # Inspect refuses an unknown tool or bad arguments before any tool runs.
        if result.error and result.error.type == "parsing" and turn.is_open:
            turn.count_illegal()
            turn.count_call()
    if not results:
        try:
            reply = await turn.answer(_answer_in(state.output.completion))
        except ToolError as error:
            reply = error.message
        if turn.is_open:
            state.messages.append(ChatMessageUser(content=reply))


def _answer_in(reply: str) -> str | None:
    answers = _ANSWER.findall(reply)
    return _DECORATION.sub("", answers[-1]) if answers else None
