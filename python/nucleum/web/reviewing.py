"""The routes that look back at a record, and ask the expert about it."""

from collections.abc import Generator, Iterable
from contextlib import suppress
from typing import Any

import msgspec
from msgspec.structs import replace
from starlette.background import BackgroundTask
from starlette.requests import ClientDisconnect
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from nucleum.editions.options import whole_number
from nucleum.engine.game import Game
from nucleum.errors import InvalidOptions
from nucleum.hosting.advice import analysis_data, review_data
from nucleum.hosting.hints import hints
from nucleum.hosting.seating import HUMAN
from nucleum.web.folder import stem_of
from nucleum.web.game_store import GameStore
from nucleum.web.replies import post
from nucleum.web.sitting import OfGame
from nucleum.web.states import picture_state

# The expert's nodes for a position, by how long the player cares to wait.
EFFORTS = {"quick": 500, "normal": None, "deep": 100_000}


class AtMove(OfGame):
    move: int | None = None
    """So many entries of the history; None for all."""


class AnalysisRequest(AtMove):
    effort: str = "normal"

    def nodes(self) -> int | None:
        if self.effort not in EFFORTS:
            raise InvalidOptions(f"effort must be one of {', '.join(EFFORTS)}")
        return EFFORTS[self.effort]


def _lines(turns: Iterable[dict[str, Any]]) -> Generator[bytes]:
    """A line of JSON for each turn, until the page hangs up."""
    with suppress(ClientDisconnect):
        for turn in turns:
            yield msgspec.json.encode(turn) + b"\n"


def routes(store: GameStore) -> list[Route]:
    def at(request: AtMove) -> Game:
        game = store.open(request.game).read().game
        if request.move is None:
            return game.clone()
        return game.at(whole_number("move", request.move, 0, len(game.history)))

    def seats(name: str) -> list[str]:
        return store.open(name).seats_or_people()

    def look(request: AtMove) -> dict[str, Any]:
        whole = store.open(request.game).read()
        saved = whole._replace(game=at(request))
        if len(saved.game.history) < len(whole.game.history):
            saved = saved._replace(metadata=replace(saved.metadata, resigned=()))
        log = {"since": 0, "log": saved.game.log()} if request.move is None else {}
        return {"name": request.game} | picture_state(store, saved, seats(request.game)) | log

    def review(request: AnalysisRequest) -> Response:
        lines = _lines(review_data(at(request), request.nodes()))
        return StreamingResponse(
            lines, media_type="application/x-ndjson", background=BackgroundTask(lines.close)
        )

    def retry(request: AtMove) -> dict[str, str]:
        game = at(request).clone(chance="sampled")
        if game.is_over:
            raise InvalidOptions("the game is over here; go back to one of its turns")
        rivals = ["expert" if spec == HUMAN else spec for spec in seats(request.game)]
        names = [HUMAN if seat == game.current_player else spec for seat, spec in enumerate(rivals)]
        name = f"{stem_of(request.game)[:40]}, from turn {game.turn + 1}.json"
        return {"name": store.add(name, game, names)}

    return [
        post("/api/look", AtMove, look),
        post(
            "/api/analyze",
            AnalysisRequest,
            lambda r: analysis_data(at(r), r.nodes()),
            cancellable=True,
        ),
        post("/api/hint", AnalysisRequest, lambda r: hints(at(r), r.nodes()), cancellable=True),
        post("/api/review", AnalysisRequest, review, cancellable=True),
        post("/api/retry", AtMove, retry),
    ]
