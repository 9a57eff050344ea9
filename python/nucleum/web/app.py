"""The app put together."""

import mimetypes
from collections.abc import Sequence
from pathlib import Path

from starlette.applications import Starlette
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from nucleum.web import box, lobby, pages, playing, reviewing
from nucleum.web.guards import MAX_BODY_BYTES, OwnPagesOnly
from nucleum.web.replies import HANDLERS
from nucleum.web.shelf import Shelf

# The Windows registry may call these text/plain, which browsers refuse to run.
mimetypes.add_type("text/javascript", ".js")


def make_app(folder: Path, bots: Sequence[str] = ()) -> ASGIApp:
    """The app for the games and component files in `folder`. `bots` are specs of own bots."""
    shelf = Shelf(folder, bots)
    routes = [
        *pages.routes(),
        *lobby.routes(shelf),
        *playing.routes(shelf),
        *reviewing.routes(shelf),
        Mount("/api/box", routes=box.routes(folder)),
        Mount("/static", StaticFiles(directory=pages.STATIC)),
    ]
    app = Starlette(routes=routes, exception_handlers=HANDLERS, max_body_size=MAX_BODY_BYTES)
    return OwnPagesOnly(app)
