"""Replays the games that records and the folders of runs hold."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq

from nucleum.arena.tournament.journal import game_journal
from nucleum.engine.game import Game
from nucleum.errors import IllegalAction, InvalidData, naming_file
from nucleum.formats.positions import check_format
from nucleum.runs.folder import PLAN, plan_data
from nucleum.runs.game_result import GameResult
from nucleum.runs.plan import (
    ARENA,
    RATING,
    RATING_VERSION,
    SELFPLAY,
    SELFPLAY_VERSION,
    VERSION,
    Plan,
)
from nucleum.runs.schedule import Schedule
from nucleum.util.files import StrPath, convert
from nucleum.util.spelling import shorten

_VERSIONS = {ARENA: VERSION, SELFPLAY: SELFPLAY_VERSION, RATING: RATING_VERSION}


class StoredGame(NamedTuple):
    """A game, and what its run knows of it."""

    game: Game
    source: Path
    number: int | None = None
    deal: int | None = None
    bots: Sequence[str] = ()
    result: GameResult | None = None


def stored_games(paths: Iterable[StrPath]) -> Iterator[StoredGame]:
    """All paths are looked at before the first game is read, so that a wrong one fails at once."""
    sources: dict[Path, Path] = {}
    for path in paths:
        for source in _sources_in(Path(path)):
            sources.setdefault(source.resolve(), source)
    for source in sources.values():
        yield from _run(source) if source.is_dir() else [StoredGame(Game.load(source), source)]


def _sources_in(path: Path) -> list[Path]:
    """Records, and folders of runs."""
    if not path.exists():
        raise InvalidData("does not exist", file=str(path))
    if not path.is_dir() or (path / PLAN).exists():
        return [path]
    files = (each for each in path.iterdir() if each.is_file() and not each.name.startswith("."))
    if records := sorted(each for each in files if each.suffix.lower() == ".json"):
        return records
    raise InvalidData("holds neither a run nor a record", file=str(path))


def _run(folder: Path) -> Iterator[StoredGame]:
    data = plan_data(folder)
    with naming_file(folder / PLAN):
        kind = next((each for each in _VERSIONS if each == data.get("format")), ARENA)
        check_format(data, kind, _VERSIONS[kind])
        if data.get("keep", 1) != 1:
            raise InvalidData("this run kept only some decisions, so its games cannot be replayed")
        plan = convert(data, Plan)
        schedule = Schedule(plan)
    return _selfplay(folder, plan, schedule) if kind == SELFPLAY else _arena(folder, schedule)


def _arena(folder: Path, schedule: Schedule) -> Iterator[StoredGame]:
    def replayed(result: GameResult) -> StoredGame:
        if (game := schedule.checked_replay(result)) is None:
            raise InvalidData("its actions do not lead to its result")
        bots = [seat.bot for seat in result.seats]
        return StoredGame(game, folder, result.game, result.deal, bots, result)

    return game_journal(folder).each(replayed)


def _selfplay(folder: Path, plan: Plan, schedule: Schedule) -> Iterator[StoredGame]:
    for path in sorted(folder.glob("shard-*.parquet")):
        try:
            with pq.ParquetFile(path.absolute(), page_checksum_verification=True) as file:
                numbers, actions = file.read(["game", "action"]).to_pydict().values()
            for number, rows in groupby(zip(numbers, actions, strict=True), itemgetter(0)):
                deal, bots, _ = schedule.seating(number)
                game = schedule.replay(deal, [action for _, action in rows])
                yield StoredGame(game, folder, number, deal, [plan.bots[n].name for n in bots])
        except (IllegalAction, OSError, pa.ArrowException) as error:
            raise InvalidData(f"is damaged: {shorten(str(error), 200)}", file=str(path)) from None
