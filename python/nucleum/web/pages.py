"""The screens: each is an index.html, to which the navigation and the board's icons are added."""

import re
from collections.abc import Iterable
from pathlib import Path

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from nucleum.render.svg.symbols import definitions

STATIC = Path(__file__).with_name("static")
# The address, the folder in static/, and the title.
SCREENS = (
    ("/", "play", "Play"),
    ("/learn", "learn", "Learn"),
    ("/review", "review", "Review"),
    ("/table", "table", "At a real table"),
    ("/box", "box", "My box"),
)
SEAT_SCREEN = "/seat"
"""Where a seat's link leads. It has no way to the other screens."""
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}


class Assets(StaticFiles):
    """Gives each file its own type. A system's table may have one that browsers refuse."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["content-type"] = _TYPES.get(Path(path).suffix, "text/plain")
        return response


def routes() -> list[Route]:
    """A route for each screen."""
    owners = (_screen(address, name, SCREENS) for address, name, _ in SCREENS)
    return [*owners, _screen(SEAT_SCREEN, "seat", ())]


def _screen(address: str, name: str, others: Iterable[tuple[str, str, str]]) -> Route:
    links = "".join(
        f'<a href="{href}"{" aria-current=page" * (href == address)}>{title}</a>'
        for href, _, title in others
    )
    top = (
        f'<svg class="sprite" aria-hidden="true">{definitions()}</svg>'
        f'<header id="top"><b>Nucleum</b><nav aria-label="Screens">{links}</nav>'
        '<div id="tools"></div></header><div id="toasts" role="alert"></div>'
    )

    def page(request: Request) -> Response:
        text = (STATIC / name / "index.html").read_text(encoding="utf-8")
        return HTMLResponse(re.sub("<body[^>]*>", lambda tag: tag[0] + top, text, count=1))

    return Route(address, page)
