"""Gathers training data: games between bots, written as Parquet shards."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack

import msgspec

from nucleum.editions.catalog import edition_for
from nucleum.editions.options import OptionArguments
from nucleum.errors import InvalidData, InvalidOptions
from nucleum.formats.positions import stored_options
from nucleum.learning.selfplay.plan import SelfplayFolder, SelfplayPlan, make_selfplay_plan
from nucleum.runs.entrants import BotSpec
from nucleum.runs.folder import with_files_read
from nucleum.runs.game_result import Forfeit
from nucleum.runs.plan import SELFPLAY, SELFPLAY_VERSION, Plan
from nucleum.runs.pools import Workers
from nucleum.runs.reporting import Progress, first_forfeits, forfeit_lines, json_data
from nucleum.runs.stand_ins import shared_note, shared_stand_ins, stand_ins_of
from nucleum.util.extras import require
from nucleum.util.files import StrPath, write_atomically
from nucleum.util.text import counted, printable

if TYPE_CHECKING:
    from nucleum.learning.selfplay.shards import Contents


class SelfplayReport(msgspec.Struct, kw_only=True):
    """What a self-play folder holds. `print` shows it."""

    options: dict[str, Any]
    seed: int
    games: int = 0
    rows: int = 0
    shards: int = 0
    truncated: int = 0
    forfeited: int = 0
    forfeits: list[Forfeit] = []
    """The first few of each bot. The shards' metadata has them all."""
    stand_ins: dict[str, list[str]] = {}
    """For each Experiment that can be played, its own tiles and Buildings that are stand-ins."""
    shared_stand_ins: list[str] = []
    """The kinds of component that all players use, and that have stand-ins."""

    def to_dict(self) -> dict[str, Any]:
        """What `nucleum selfplay --json` prints."""
        return json_data(self, self.seed)

    def __str__(self) -> str:
        size = f"{counted(self.rows, 'row')} in {counted(self.shards, 'shard')}"
        lines = [
            f"{counted(self.games, 'game')}, seed {self.seed}: {size}",
            f"Truncated: {self.truncated:,}",
            *forfeit_lines(self.forfeited, self.forfeits),
            *shared_note(self.shared_stand_ins),
        ]
        if self.stand_ins:
            lines.append(f"Experiments with stand-ins of their own: {', '.join(self.stand_ins)}.")
        return "\n".join(map(printable, lines))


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
    explore: float | None = None,
    temperature: float | None = None,
    temperature_turns: int | None = None,
    keep: float | None = None,
    format_version: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[OptionArguments],
) -> SelfplayReport:
    """Write bots' decisions as Parquet files. See docs/appendix/runs.md#self-play.

    It needs the extra `data`. The arguments that are not listed are those of `run_arena`.

    Args:
        games: Default: 200.
        players: Default: 2.
        shard_games: Games in each file, up to 1,000. Default: a 32nd of all, at most 100.
        explore: The chance that a uniformly random legal action is played in place of the bot's.
            Default: 0.
        temperature: Above 0, and up to 100, an action is drawn by the bot's policy to the power 1 /
            `temperature`. A bot without a policy plays its own choice. Default: 0.
        temperature_turns: Use the temperature only in so many turns of each game.
        keep: The chance that a decision is written. It changes no game. Rows of one game share an
            outcome, so few rows of many games teach a value better. Default: 1.
        format_version: Only 2 is written.
    """
    if format_version not in (None, SELFPLAY_VERSION):
        raise InvalidOptions(
            f"format_version must be {SELFPLAY_VERSION} or left out: only that is written"
        )
    workers = Workers(jobs, cluster)
    require("data", "self-play", "pyarrow")
    from nucleum.learning.selfplay.shards import play_shard
    from nucleum.learning.selfplay.version_1 import migrate

    overrides = {"bots": bots, "players": players, "seed": seed, "games": games}
    with SelfplayFolder(out, SELFPLAY, resume) as folder:
        plan = make_selfplay_plan(
            folder.stored,
            options,
            overrides | {"time_limit": time_limit, "shard_games": shard_games},
            explore=explore,
            temperature=temperature,
            temperature_turns=temperature_turns,
            keep=keep,
        )
        report = _empty_report(plan)
        whole = _count_whole_shards(folder.path, plan, report)
        if report.games == plan.games:
            return report
        with workers.start(plan) as (pool, job):
            folder.begin(job.plan)
            migrate(folder.path, plan)
            if progress:
                progress(report.games, plan.games)
            numbers, size = range(plan.games), _size(plan)
            missing = (numbers[n : n + size] for n in numbers[::size] if n not in whole)
            known = job.plan
            for contents, data, read in pool.map(partial(play_shard, job), missing, ordered=False):
                known = with_files_read(known, read, folder)
                write_atomically(folder.path / _name(plan, contents.first_game), data)
                _add_shard(report, contents)
                if progress:
                    progress(report.games, plan.games)
    return report


def _empty_report(plan: Plan) -> SelfplayReport:
    options = stored_options(plan.options)
    every = [each.name for each in edition_for(options).ruleset.experiments]
    named = options.experiments
    return SelfplayReport(
        options=plan.options,
        seed=int(plan.seed),
        stand_ins=stand_ins_of(options, named if isinstance(named, tuple) else every),
        shared_stand_ins=shared_stand_ins(options),
    )


def _add_shard(report: SelfplayReport, shard: "Contents") -> None:
    report.games += shard.games
    report.rows += shard.rows
    report.shards += 1
    report.truncated += shard.truncated
    report.forfeited += len(shard.forfeits)
    report.forfeits = first_forfeits([*report.forfeits, *shard.forfeits])


def _count_whole_shards(folder: Path, plan: SelfplayPlan, report: SelfplayReport) -> set[int]:
    """Adds the whole shards to the report, and gives the first game of each.

    The short last shard of a run that has been extended is not whole.
    """
    from nucleum.learning.selfplay.shards import read_contents

    whole = set()
    for path in folder.glob("shard-*.parquet"):
        contents = read_contents(path, plan)
        first = contents.first_game
        if path.name != _name(plan, first) or first + contents.games > plan.games:
            raise InvalidData("holds other games than its name says; move it", file=str(path))
        if contents.games == min(_size(plan), plan.games - first):
            whole.add(first)
            _add_shard(report, contents)
    return whole


def _size(plan: Plan) -> int:
    return plan.shard_games or 1


def _name(plan: Plan, first_game: int) -> str:
    return f"shard-{first_game // _size(plan):06}.parquet"
