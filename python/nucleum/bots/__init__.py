"""Players. A bot is any object with `choose(game) -> int`.

None of the built-in bots can see future draws, and all can be pickled. A `seed` fixes a bot's play,
unless its budget is in seconds; None takes one from the system.
"""

from nucleum.bots.basic import Bot, RandomBot
from nucleum.bots.expert import ExpertBot
from nucleum.bots.guided import SearchBot
from nucleum.bots.levels import LevelBot
from nucleum.bots.native import GreedyBot, MctsBot
from nucleum.bots.planner import PlannerBot
from nucleum.bots.specs import make_bot
from nucleum.util.exports import publish

__all__ = [
    "Bot",
    "ExpertBot",
    "GreedyBot",
    "LevelBot",
    "MctsBot",
    "PlannerBot",
    "RandomBot",
    "SearchBot",
    "make_bot",
]
publish(globals())
