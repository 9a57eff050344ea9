"""The list of games. It opens only the records that a page needs, and each only once."""

import os
import threading
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from nucleum.engine.game import Game
from nucleum.errors import InvalidData, InvalidOptions
from nucleum.hosting.seating import HUMAN
from nucleum.web.folder import SIDECARS, file_in, signature, stem_of
from nucleum.web.game_store import GameStore
from nucleum.web.open_game import metadata_of, seats_or_people
from nucleum.wording.seats import seat_name


class Query(msgspec.Struct, forbid_unknown_fields=True):
    chance: Literal["sampled", "explicit"] | None = None
    deleted: bool = False
    search: Annotated[str, msgspec.Meta(max_length=200)] = ""
    """Words that must all be in the names of a game or of its seats."""
    sort: Literal["newest", "oldest", "name", "opponents", "winner", "score"] = "newest"
    limit: Annotated[int, msgspec.Meta(ge=1, le=1_000_000)] = 30


class Entrant(msgspec.Struct, frozen=True):
    name: str
    person: bool
    score: int
    won: bool
    resigned: bool


class Summary(msgspec.Struct, frozen=True):
    name: str
    saved: float
    fault: str | None = None
    """Why it cannot be opened. The other fields are then empty."""
    chance: str = "sampled"
    expansions: tuple[str, ...] = ()
    stage: Literal["setup", "play", "finished"] = "setup"
    turn: int = 0
    seats: tuple[Entrant, ...] = ()


def _by_opponents(game: Summary) -> tuple[object, ...]:
    """The first person counts as the one who asks."""
    own = next((seat for seat in game.seats if seat.person), None)
    return bool(game.fault), sorted(s.name.casefold() for s in game.seats if s is not own)


def _by_winner(game: Summary) -> tuple[object, ...]:
    names = [seat.name.casefold() for seat in game.seats if seat.won]
    return not names, names


def _by_score(game: Summary) -> tuple[object, ...]:
    """The best score of a person, with finished games first."""
    scores = [seat.score for seat in game.seats if seat.person] or [s.score for s in game.seats]
    return game.stage != "finished", -max(scores, default=-1000)


_BY_CONTENT: dict[str, Callable[[Summary], tuple[object, ...]]] = {
    "opponents": _by_opponents,
    "winner": _by_winner,
    "score": _by_score,
}


class Listing:
    def __init__(self, store: GameStore) -> None:
        self._store, self._lock = store, threading.Lock()
        self._known: dict[tuple[bool, str], tuple[object, Summary]] = {}

    def page(self, query: Query) -> dict[str, Any]:
        """The first games of a query, and whether there are more."""
        # A search that is typed while the folder is first read waits, and does not read it again.
        with self._lock:
            games = (game for game in self._summaries(query) if _matches(game, query))
            key = _BY_CONTENT.get(query.sort)
            found = list(islice(sorted(games, key=key) if key else games, query.limit + 1))
        return {"games": found[: query.limit], "more": len(found) > query.limit}

    def _summaries(self, query: Query) -> Iterator[Summary]:
        folder = self._store.deleted_folder() if query.deleted else self._store.folder
        stamps = {
            entry.name: stamp
            for entry in (os.scandir(folder) if folder.exists() else ())
            if not entry.name.startswith(".") and not entry.is_dir()
            if (stamp := signature(entry.path))
        }
        names = sorted((n for n in stamps if n.lower().endswith(".json")), key=_alphabetical)
        if query.sort != "name":
            names.sort(key=lambda name: stamps[name][0], reverse=query.sort != "oldest")
        for name in names:
            now = [stamps.get(name + suffix) for suffix in ("", *SIDECARS)]
            known = self._known.get((query.deleted, name))
            if known is None or known[0] != now:
                summary = self._read(folder / name, stamps[name][0] / 1e9)
                known = self._known[query.deleted, name] = now, summary
            yield known[1]

    def _read(self, path: Path, saved: float) -> Summary:
        name = path.name.encode(errors="replace").decode()
        try:
            game = Game.load(file_in(path.parent, path.name, ".json"))
            metadata = metadata_of(path, game)
        except InvalidOptions as error:
            return Summary(name, saved, str(error))
        except InvalidData as error:
            file = Path(error.file).name if error.file not in (None, str(path)) else None
            return Summary(name, saved, str(InvalidData(error.cause, error.place, file)))
        specs, options = seats_or_people(path, game, self._store.own_bots), game.options
        winners, seats = metadata.winners(game, specs), []
        for seat, score in enumerate(game.scores()):
            spec, given = (specs[seat], metadata.names[seat]) if seat < len(specs) else ("", "")
            title = self._store.players.get(spec, spec) if spec != HUMAN else ""
            called = given or title or seat_name(seat, options.barons)
            won, resigned = seat in (winners or ()), seat in metadata.resigned
            seats.append(Entrant(called, spec == HUMAN, score, won, resigned))
        stage: Any = game.position.phase if winners is None else "finished"
        return Summary(
            name, saved, None, options.chance, options.expansions, stage, game.turn, tuple(seats)
        )


def _alphabetical(name: str) -> str:
    return stem_of(name).casefold()


def _matches(game: Summary, query: Query) -> bool:
    text = " ".join([stem_of(game.name), *(seat.name for seat in game.seats)]).casefold()
    words = query.search.casefold().split()
    return query.chance in (None, game.chance) and all(word in text for word in words)
