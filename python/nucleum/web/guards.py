"""Keeps other sites, other machines and other users away from the app."""

from collections.abc import Callable
from secrets import compare_digest

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from nucleum.web.replies import refusal

MAX_BODY_BYTES = 1 << 20
HOSTS = ("127.0.0.1", "localhost")
_HEADERS = {
    "content-security-policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' blob: data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-cache",
}
_LOCKED = "Open the link that nucleum serve printed. It has a new one each time it starts."


class OwnPagesOnly:
    """Refuses a request for another host, or from another origin.

    Starlette's `TrustedHostMiddleware` looks at neither the port nor the origin.
    """

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        cause = _fault(Headers(scope=scope), port=scope["server"][1])
        answer = refusal(403, cause) if cause else self.app
        await answer(scope, receive, send_with_headers)


class OwnerOnly:
    """Answers only a browser that has followed the link with the token, which sets a cookie."""

    def __init__(self, app: ASGIApp, token: str, on_entry: Callable[[], None]) -> None:
        self.app, self._token, self._on_entry = app, token, on_entry

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._answer(Request(scope))(scope, receive, send)

    def _answer(self, request: Request) -> ASGIApp:
        # All ports of a host share their cookies, so each server needs a name of its own.
        cookie = f"nucleum-{request.scope['server'][1]}"
        if request.method == "GET" and self._is_token(request.query_params.get("token", "")):
            self._on_entry()
            response = RedirectResponse(request.url.remove_query_params("token"), 303)
            # Not "strict": a browser that comes from the redirect file would hold that back.
            response.set_cookie(cookie, self._token, httponly=True, samesite="lax")
            return response
        if self._is_token(request.cookies.get(cookie, "")):
            return self.app
        if request.scope["path"].startswith("/api/"):
            return refusal(403, _LOCKED)
        return PlainTextResponse(_LOCKED, 403)

    def _is_token(self, given: str) -> bool:
        return compare_digest(given.encode(), self._token.encode())


def _fault(headers: Headers, port: int) -> str | None:
    host = headers.get("host", "").lower()
    # Browsers leave out port 80.
    if host not in [name + f":{port}" * (port != 80) for name in HOSTS]:
        return f"this app answers only at http://{HOSTS[0]}:{port}"
    # A browser names no origin when another site's page merely loads an address.
    embedded = headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
    followed_link = headers.get("sec-fetch-dest") == "document"
    own = f"http://{host}"
    if headers.get("origin", own) != own or (embedded and not followed_link):
        return "this app answers only its own pages"
    return None
