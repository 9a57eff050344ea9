"""The routes that keep games: rename, download, delete, restore, and start one from another."""

import re

from starlette.responses import Response
from starlette.routing import Route

from nucleum.editions.options import make_seed
from nucleum.engine.game import Game
from nucleum.errors import InvalidOptions
from nucleum.hosting.seating import Seating
from nucleum.records import MAX_BYTES
from nucleum.util.files import read_bytes
from nucleum.web.folder import stem_of
from nucleum.web.game_store import GameStore
from nucleum.web.replies import post
from nucleum.web.sitting import OfGame


class Rename(OfGame, kw_only=True):
    name: str


def routes(store: GameStore) -> list[Route]:
    def rename(request: Rename) -> dict[str, str]:
        if not (stem := stem_of(request.name.strip())):
            raise InvalidOptions("a game needs a name")
        store.rename(request.game, f"{stem}.json")
        return {"name": f"{stem}.json"}

    def download(request: OfGame) -> Response:
        (opened := store.open(request.game)).read()
        return Response(read_bytes(opened.path, MAX_BYTES), media_type="application/json")

    def rematch(request: OfGame) -> dict[str, str]:
        """The same options with new luck. Everyone moves up a seat, and the first goes last."""
        saved = (opened := store.open(request.game)).read()
        game = Game.from_options(saved.game.options, make_seed(None))
        seats, names = opened.seats(saved), saved.metadata.names
        name = _derived_name(request.game, "rematch")
        return {"name": store.add(name, game, seats[1:] + seats[:1], names[1:] + names[:1])}

    def reopen(request: OfGame) -> dict[str, str]:
        """A copy of a finished game, before the last action or the resignation that ended it."""
        saved = (opened := store.open(request.game)).read()
        if not opened.is_finished(saved):
            raise InvalidOptions("this game is not over")
        game, seats, metadata = saved.game, opened.seats(saved), saved.metadata
        resigned = metadata.resigned if game.is_over else metadata.resigned[:-1]
        if game.is_over:
            game = Seating(game, metadata.playing(seats)).taken_back(game, whole=True)
        name = _derived_name(request.game, "reopened")
        return {"name": store.add(name, game, seats, metadata.names, resigned)}

    return [
        post("/api/rename", Rename, rename),
        post("/api/download", OfGame, download),
        post("/api/delete", OfGame, lambda request: {"name": store.delete(request.game)}),
        post("/api/restore", OfGame, lambda request: {"name": store.restore(request.game)}),
        post("/api/rematch", OfGame, rematch),
        post("/api/reopen", OfGame, reopen),
    ]


def _derived_name(name: str, how: str) -> str:
    stem = re.sub(r", (rematch|reopened)(-\d+)?\Z", "", stem_of(name))
    return f"{stem[:50]}, {how}.json"
