"""Keeps other sites and other machines away from the app."""

from starlette.datastructures import Headers, MutableHeaders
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
