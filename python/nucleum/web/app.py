"""The app put together."""

from collections.abc import Callable, Sequence
from pathlib import Path

from starlette.applications import Starlette
from starlette.routing import Mount
from starlette.types import ASGIApp

from nucleum.web import box, lobby, pages, playing, reviewing
from nucleum.web.game_store import GameStore
from nucleum.web.guards import MAX_BODY_BYTES, OwnerOnly, OwnPagesOnly
from nucleum.web.replies import HANDLERS


def make_app(
    folder: Path, bots: Sequence[str], token: str, on_entry: Callable[[], None]
) -> ASGIApp:
    """The app for the games and component files in `folder`. `bots` are specs of own bots."""
    store = GameStore(folder, bots)
    routes = [
        *pages.routes(),
        *lobby.routes(store),
        *playing.routes(store),
        *reviewing.routes(store),
        Mount("/api/box", routes=box.routes(folder)),
        Mount("/static", pages.Assets(directory=pages.STATIC, follow_symlink=True)),
    ]
    app = Starlette(routes=routes, exception_handlers=HANDLERS, max_body_size=MAX_BODY_BYTES)
    return OwnPagesOnly(OwnerOnly(app, token, on_entry))
