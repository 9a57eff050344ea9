"""The app put together."""

from collections.abc import Callable

from starlette.applications import Starlette
from starlette.routing import BaseRoute, Mount
from starlette.types import ASGIApp

from nucleum.web import box, keeping, lessons, lobby, pages, playing, reviewing, seats
from nucleum.web.game_store import GameStore
from nucleum.web.guards import MAX_BODY_BYTES, LinksOnly, OwnPagesOnly
from nucleum.web.replies import HANDLERS
from nucleum.web.site import Site
from nucleum.web.sitting import SeatRoute


def all_routes(store: GameStore, site: Site) -> list[BaseRoute]:
    """Each is the owner's alone, unless it is a `SeatRoute`."""
    return [
        *pages.routes(),
        *lobby.routes(store),
        *playing.routes(store),
        *seats.routes(store, site),
        *keeping.routes(store),
        *reviewing.routes(store),
        Mount("/api/lessons", routes=lessons.routes(store)),
        Mount("/api/box", routes=box.routes(store.folder)),
        Mount("/static", pages.Assets(directory=pages.STATIC, follow_symlink=True)),
    ]


def make_app(store: GameStore, site: Site, token: str, on_entry: Callable[[], None]) -> ASGIApp:
    """The app for the games and component files of one folder. `token` is the owner's secret."""
    routes = all_routes(store, site)
    app = Starlette(routes=routes, exception_handlers=HANDLERS, max_body_size=MAX_BODY_BYTES)
    seats_paths = {route.path for route in routes if isinstance(route, SeatRoute)}
    secure = site.address.startswith("https:")
    return OwnPagesOnly(LinksOnly(app, token, store.links, seats_paths, secure, on_entry), site)
