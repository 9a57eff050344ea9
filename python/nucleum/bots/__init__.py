"""Players. A bot is any object with `choose(game) -> int`."""

from nucleum.bots.basic import Bot, RandomBot
from nucleum.bots.expert import ExpertBot
from nucleum.bots.guided import SearchBot
from nucleum.bots.native import GreedyBot, MctsBot
from nucleum.bots.specs import make_bot
from nucleum.util.exports import publish

__all__ = ["Bot", "ExpertBot", "GreedyBot", "MctsBot", "RandomBot", "SearchBot", "make_bot"]
publish(globals())
