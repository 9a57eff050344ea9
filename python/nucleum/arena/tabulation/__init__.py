"""`tables`: runs and records as pyarrow tables."""

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING

from nucleum.editions.options import flag
from nucleum.errors import InvalidOptions
from nucleum.util.extras import require
from nucleum.util.files import StrPath

if TYPE_CHECKING:
    import pyarrow as pa


def tables(paths: StrPath | Iterable[StrPath], *, log: bool = True) -> dict[str, "pa.Table"]:
    """The games of runs and records as two pyarrow tables. It needs the extra `data`.

    A path is a record, a folder of records, or the folder of an arena or self-play run. One that
    is given twice counts once. The games are replayed one at a time, so memory grows only with the
    tables. Both have the column `game`, which numbers the games in the order of reading.

    `"seats"` has a row for each seat of each game, the Barons' too:

    - `source`, and for a run the game's `number` and `deal` there
    - `players`, `expansions`, `revision`, `turns`, `is_over`, `truncated`, and the kind of any
      `forfeit` that ended the game
    - `seat`, `bot` (null for a player in a record), `baron` and `experiment`
    - `win`, its share of the win; null while a game goes on
    - `score`, and its sources from `score_track` to `score_auction`; null after a forfeit
    - lists of names: `technologies`, fulfilled `contracts` and `buildings`
    - counts: `energized`, `mines`, `turbines`, `railways` and `recharges`

    `"log"` has a row for each entry of `game.log()`, with its fields. The columns `thaler`,
    `workers`, `uranium`, `achievements` and `vp` add up the `changes` of the entry's own seat.
    With `log=False` it is left out, which is several times as fast.
    """
    require("data", "tables", "pyarrow")
    from nucleum.arena.tabulation.rows import tabulate
    from nucleum.arena.tabulation.sources import stored_games

    one = isinstance(paths, str | os.PathLike) or not isinstance(paths, Iterable)
    listed = [paths] if one else list(paths)  # type: ignore[arg-type]
    if not listed or not all(isinstance(path, str | os.PathLike) for path in listed):
        raise InvalidOptions("paths must be one or more paths of records or folders")
    return tabulate(stored_games(listed), flag("log", log))  # type: ignore[arg-type]
