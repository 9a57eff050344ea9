"""JSON in and out. Every error is {"error": {"type": ..., "message": ...}}."""

from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import Any, TypeVar

import msgspec
from anyio import from_thread
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from nucleum.engine.expert import cancel_check
from nucleum.errors import InvalidData, NucleumError
from nucleum.util.files import convert, parse_json

_Body = TypeVar("_Body")


def reply(content: object, status: int = 200) -> Response:
    """Anything that msgspec can encode, as JSON."""
    return Response(msgspec.json.encode(content), status, media_type="application/json")


def refusal(status: int, message: str, kind: str | None = None) -> Response:
    """An error. Its type is the status's name unless `kind` gives one."""
    kind = kind or HTTPStatus(status).phrase.replace(" ", "")
    return reply({"error": {"type": kind, "message": message}}, status)


async def body(request: Request, shape: type[_Body]) -> _Body:
    """The request's JSON, checked against a type."""
    try:
        return convert(parse_json((await request.body()).decode()), shape)
    except UnicodeError:
        raise InvalidData("is not UTF-8 text", "request") from None
    except InvalidData as error:
        raise InvalidData(str(error), "request") from None


def post(
    path: str, shape: type[_Body], answer: Callable[[_Body], object], cancellable: bool = False
) -> Route:
    """A route from JSON to JSON. `answer` runs in a thread, so that it holds up no other page.

    If it is `cancellable`, the expert's searches raise `ClientDisconnect` once the page has gone.
    """
    endpoint = json_endpoint(shape, lambda given, _: answer(given), cancellable)
    return Route(path, endpoint, methods=["POST"])


def json_endpoint(
    shape: type[_Body], answer: Callable[[_Body, Request], object], cancellable: bool = False
) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        def check_page() -> None:
            if from_thread.run(request.is_disconnected):
                raise ClientDisconnect

        given = await body(request, shape)
        # Each request is a task with a context of its own, which its threads inherit.
        cancel_check.set(check_page if cancellable else None)
        result = await run_in_threadpool(answer, given, request)
        return result if isinstance(result, Response) else reply(result)

    return endpoint


async def _explain(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return refusal(error.status_code, error.detail)
    if isinstance(error, ClientDisconnect):
        return refusal(400, "the page has hung up")
    if isinstance(error, NucleumError):
        return refusal(400, str(error), type(error).__name__)
    if isinstance(error, OSError):
        return refusal(500, f"the folder cannot be used: {error.strerror or error}", "OSError")
    return refusal(500, f"{type(error).__name__}: {error}")


HANDLERS: dict[Any, Any] = dict.fromkeys(
    (HTTPException, ClientDisconnect, NucleumError, OSError, Exception), _explain
)
"""A route may simply raise any of these."""
