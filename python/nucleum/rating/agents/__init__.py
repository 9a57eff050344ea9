"""Two tasks for Inspect AI, `nucleum/puzzles` and `nucleum/games`. They need the extra `agents`.

`inspect eval` finds them by those names, and sets their parameters with `-T NAME=VALUE`.
"""

from nucleum.util.extras import require

require("agents", "this module", "inspect_ai")

from nucleum.rating.agents.tasks import games, puzzles  # noqa: E402

__all__ = ["games", "puzzles"]
