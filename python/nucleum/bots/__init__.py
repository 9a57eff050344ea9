"""Players. A bot is any object with `choose(game) -> int`."""

from nucleum.bots.basic import Bot, RandomBot
from nucleum.bots.specs import make_bot

__all__ = ["Bot", "RandomBot", "make_bot"]
