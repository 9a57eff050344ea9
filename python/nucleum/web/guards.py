"""Keeps other sites, other machines and other users away from the app."""

from collections.abc import Callable, Collection
from secrets import compare_digest

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from nucleum.errors import NucleumError
from nucleum.web.pages import SCREENS, SEAT_SCREEN
from nucleum.web.replies import refusal
from nucleum.web.seat_links import SeatLink, SeatLinks, digest
from nucleum.web.site import Site

MAX_BODY_BYTES = 1 << 20
_HEADERS = {
    "content-security-policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' blob: data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "strict-origin",
    "cache-control": "no-cache",
}
_OWNERS_SCREENS = [address for address, _, _ in SCREENS]
_LOCKED = (
    "Open the link that nucleum serve printed. It has a new one each time it starts. "
    "If you were given a seat's link, ask for a new one."
)


class OwnPagesOnly:
    """Refuses a request for another host, or from another origin.

    Starlette's `TrustedHostMiddleware` looks at neither the port nor the origin. Anyone can send
    the `X-Forwarded` headers, so they count for nothing.
    """

    def __init__(self, app: ASGIApp, site: Site) -> None:
        self.app, self._site = app, site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        cause = self._fault(Headers(scope=scope))
        answer = refusal(403, cause) if cause else self.app
        await _with_headers(answer, _HEADERS)(scope, receive, send)

    def _fault(self, headers: Headers) -> str | None:
        own = self._site.origins.get(headers.get("host", "").lower())
        if own is None:
            return f"this app answers only at {self._site.address}"
        # A browser names no origin when another site's page merely loads an address.
        embedded = headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
        followed_link = headers.get("sec-fetch-dest") == "document"
        if headers.get("origin", own[0]) not in own or (embedded and not followed_link):
            return "this app answers only its own pages"
        return None


class LinksOnly:
    """Answers only those who hold the owner's link or a seat's, and sets `scope["seat_link"]`.

    Browsers send a cookie to every port of a host. So ours holds only a digest of the secret, and
    opens only the app's own code. A request for data carries the secret itself, as a bearer token.
    """

    def __init__(
        self,
        app: ASGIApp,
        token: str,
        links: SeatLinks,
        seats_paths: Collection[str],
        secure: bool,
        on_entry: Callable[[], None],
    ) -> None:
        self.app, self._owner, self._links = app, digest(token), links
        self._seats_paths, self._secure, self._on_entry = seats_paths, secure, on_entry

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, path = Request(scope), scope["path"]
        if path in (*_OWNERS_SCREENS, SEAT_SCREEN) or path.startswith("/static/"):
            answer = self._for_code(request, path) or PlainTextResponse(_LOCKED, 403)
        else:
            answer = self._for_data(request, path)
        await answer(scope, receive, send)

    def _for_data(self, request: Request, path: str) -> ASGIApp:
        key = digest(request.headers.get("authorization", "").removeprefix("Bearer "))
        link = request.scope["seat_link"] = None if self._is_owner(key) else self._seat(key)
        if self._is_owner(key) or (link and path in self._seats_paths):
            return _with_headers(self.app, {"cache-control": "no-store"})
        return refusal(403, "A seat's link only plays its seat." if link else _LOCKED)

    def _for_code(self, request: Request, path: str) -> ASGIApp | None:
        # Each server needs names of its own, and a seat's link must not sign the owner out.
        owners = f"nucleum-{request.scope['server'][1]}"
        seats = f"{owners}-seat"
        if (secret := request.query_params.get("token")) is not None:
            key = digest(secret)
            if path in _OWNERS_SCREENS and self._is_owner(key):
                self._on_entry()
                return self._with_cookie(owners, key)
            return (
                self._with_cookie(seats, key) if path == SEAT_SCREEN and self._seat(key) else None
            )
        if path != SEAT_SCREEN and self._is_owner(request.cookies.get(owners, "")):
            return self.app
        is_asset = path.startswith("/static/")
        return self.app if is_asset and self._seat(request.cookies.get(seats, "")) else None

    def _with_cookie(self, name: str, key: str) -> ASGIApp:
        # Not "strict": a browser that comes from another app's link would hold that back.
        (setter := Response()).set_cookie(name, key, secure=self._secure, httponly=True)
        headers = {"set-cookie": setter.headers["set-cookie"], "cache-control": "no-store"}
        return _with_headers(self.app, headers)

    def _is_owner(self, key: str) -> bool:
        return compare_digest(key.encode(), self._owner.encode())

    def _seat(self, key: str) -> SeatLink | None:
        try:
            return self._links.find(key)
        except (NucleumError, OSError):
            # A damaged file of links lets nobody in. The owner's pages say what is wrong.
            return None


def _with_headers(app: ASGIApp, headers: dict[str, str]) -> ASGIApp:
    """Adds the headers that an answer lacks."""

    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                for name, value in headers.items():
                    MutableHeaders(scope=message).setdefault(name, value)
            await send(message)

        await app(scope, receive, send_with_headers)

    return wrapped
