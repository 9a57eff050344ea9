"""The game in plain Python: a readable statement of the rules, and a check on the native core.

It shares the `Ruleset` and the table of action ids with the core, and no rule logic. To read it,
start at `loop`, which finds the next decision; `state` holds what the rules work on.
"""

from nucleum.oracle.game import Game
from nucleum.util.exports import publish

__all__ = ["Game"]
publish(globals())
