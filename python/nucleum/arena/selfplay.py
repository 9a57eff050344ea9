"""Gathers training data: games between bots, written as Parquet shards."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack

import msgspec

from nucleum.arena.entrants import BotSpec
from nucleum.arena.extras import require
from nucleum.arena.folder import RunFolder
from nucleum.arena.job import Job, check_caller
from nucleum.arena.plan import SELFPLAY, Plan, Wishes, make_plan
from nucleum.arena.pools import Workers, results
from nucleum.arena.report import FORFEITS_SHOWN, json_data
from nucleum.arena.results import Forfeit
from nucleum.arena.tables import forfeit_lines
from nucleum.arena.tournament import Progress
from nucleum.editions.options import OptionArguments
from nucleum.errors import InvalidData
from nucleum.util.files import StrPath, write_atomically
from nucleum.util.text import counted, printable

if TYPE_CHECKING:
    from nucleum.arena.shards import Contents


class SelfplayReport(msgspec.Struct, kw_only=True):
    """What the folder holds."""

    options: dict[str, Any]
    seed: int
    games: int = 0
    rows: int = 0
    shards: int = 0
    truncated: int = 0
    forfeited: int = 0
    forfeits: list[Forfeit] = []
    """The first few of each bot. The shards' metadata has them all."""

    def to_dict(self) -> dict[str, Any]:
        """What `nucleum selfplay --json` prints."""
        return json_data(self, self.seed)

    def __str__(self) -> str:
        size = f"{counted(self.rows, 'row')} in {counted(self.shards, 'shard')}"
        lines = [
            f"{counted(self.games, 'game')}, seed {self.seed}: {size}",
            f"Truncated: {self.truncated:,}",
            *forfeit_lines(self.forfeited, self.forfeits),
        ]
        return "\n".join(map(printable, lines))

    def _add(self, shard: "Contents") -> None:
        self.games += shard.games
        self.rows += shard.rows
        self.shards += 1
        self.truncated += shard.truncated
        self.forfeited += len(shard.forfeits)
        seen: Counter[str] = Counter()
        ordered, self.forfeits = sorted([*self.forfeits, *shard.forfeits], key=lambda f: f.game), []
        for forfeit in ordered:
            seen[forfeit.bot] += 1
            if seen[forfeit.bot] <= FORFEITS_SHOWN:
                self.forfeits.append(forfeit)


def run_selfplay(
    bots: Sequence[BotSpec] | None = None,
    games: int | None = None,
    *,
    out: StrPath,
    players: int | None = None,
    seed: int | None = None,
    resume: bool = False,
    jobs: int | None = None,
    cluster: str | None = None,
    time_limit: float | None = None,
    shard_games: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[OptionArguments],
) -> SelfplayReport:
    """Write training data, with the flags of `nucleum selfplay` as keywords. See docs/arena.md."""
    check_caller()
    require("pyarrow", "data", "self-play")
    from nucleum.arena.shards import play_shard

    workers = Workers(jobs, cluster)
    wishes = Wishes(bots, players, options, seed, games, time_limit, shard_games=shard_games)
    with RunFolder(out, SELFPLAY, resume) as folder:
        plan = make_plan(SELFPLAY, wishes, folder.stored)
        report = SelfplayReport(options=plan.options, seed=int(plan.seed))
        whole = _count_whole_shards(folder.path, plan, report)
        if report.games == plan.games:
            return report
        with workers.start(Job.of(plan)) as pool:
            folder.begin(plan)
            if progress:
                progress(report.games, plan.games)
            missing = (games for index, games in enumerate(_shards(plan)) if index not in whole)
            for contents, data in results(pool, play_shard, missing):
                write_atomically(folder.path / _name(plan, contents.first_game), data)
                report._add(contents)
                if progress:
                    progress(report.games, plan.games)
    return report


def _count_whole_shards(folder: Path, plan: Plan, report: SelfplayReport) -> set[int]:
    """Adds them to the report. The short last one of a run that was extended is not whole."""
    from nucleum.arena.shards import read_contents

    whole = set()
    for path in folder.glob("shard-*.parquet"):
        contents = read_contents(path, plan)
        first = contents.first_game
        if path.name != _name(plan, first) or first + contents.games > plan.games:
            raise InvalidData("holds other games than its name says; move it", file=str(path))
        if contents.games == min(_size(plan), plan.games - first):
            whole.add(first // _size(plan))
            report._add(contents)
    return whole


def _shards(plan: Plan) -> Iterator[range]:
    for first in range(0, plan.games, _size(plan)):
        yield range(first, min(first + _size(plan), plan.games))


def _size(plan: Plan) -> int:
    return plan.shard_games or 1


def _name(plan: Plan, first_game: int) -> str:
    return f"shard-{first_game // _size(plan):06}.parquet"
