"""The routes under /api/box."""

import hashlib
import os
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import msgspec
import webencodings
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Route

from nucleum.components import read_corrections
from nucleum.errors import InvalidData, naming_file
from nucleum.rules.parsing import parse_effect
from nucleum.web.box.draft import Draft
from nucleum.web.box.edits import Edit, enter_all
from nucleum.web.box.faces import effects_in, plain_effect
from nucleum.web.box.piles import list_piles
from nucleum.web.box.sharing import merge_into
from nucleum.web.box.storing import change, draft_of, text_of
from nucleum.web.explanations import explanations_of_all_boxes
from nucleum.web.folder import file_in, usable_files_in
from nucleum.web.replies import body, reply

DEFAULT_FILE = "my-box.toml"
MAX_EDITS = 64


class _Edits(msgspec.Struct, forbid_unknown_fields=True):
    folder: str
    edits: Annotated[list[Edit], msgspec.Meta(max_length=MAX_EDITS)]


class _Upload(msgspec.Struct, forbid_unknown_fields=True):
    folder: str
    name: str
    content: bytes


class _Effect(msgspec.Struct, forbid_unknown_fields=True):
    text: str


def routes(folder: Path) -> list[BaseRoute]:
    """The routes for the component files in this folder."""
    # A browser keeps unsaved edits by address, where another folder may be served tomorrow.
    folder_id = hashlib.sha256(os.fsencode(folder.resolve())).hexdigest()[:16]

    def path_of(request: Request, meant: str = folder_id) -> Path:
        if meant != folder_id:
            raise HTTPException(409, "The server has another folder now. Serve this one again.")
        return file_in(folder, request.path_params["name"], ".toml")

    def files(request: Request) -> Response:
        names = [path.name for path in usable_files_in(folder, ".toml") if _holds_components(path)]
        return reply({"folder": folder_id, "default": DEFAULT_FILE, "files": names})

    def show(request: Request) -> Response:
        path = path_of(request)
        with naming_file(path.name):
            return reply(_view(path, draft_of(text_of(path))))

    def download(request: Request) -> Response:
        if not (path := path_of(request)).exists():
            raise HTTPException(404, f"{path.name} is written with the first entry")
        with naming_file(path.name):
            draft_of(text_of(path))
        return FileResponse(path, filename=path.name, media_type="application/toml")

    async def enter(request: Request) -> Response:
        sent = await body(request, _Edits)
        return await run_in_threadpool(_entered, path_of(request, sent.folder), sent.edits)

    async def merge(request: Request) -> Response:
        sent = await body(request, _Upload)
        return await run_in_threadpool(_merged, path_of(request, sent.folder), sent)

    async def effect(request: Request) -> Response:
        text = plain_effect((await body(request, _Effect)).text)
        return reply({"text": text, "effect": parse_effect(text)})

    return [
        Route("/glossary", lambda request: reply(explanations_of_all_boxes())),
        Route("/files", files),
        Route("/files/{name}", show),
        Route("/files/{name}/download", download),
        Route("/files/{name}/edits", enter, methods=["POST"]),
        Route("/files/{name}/merge", merge, methods=["POST"]),
        Route("/effect", effect, methods=["POST"]),
    ]


def _holds_components(path: Path) -> bool:
    try:
        read_corrections(path)
    except InvalidData:
        return False
    return True


def _entered(path: Path, edits: list[Edit]) -> Response:
    draft, outcomes = change(path, partial(enter_all, edits=edits))
    return reply(_view(path, draft) | {"outcomes": outcomes})


def _merged(path: Path, upload: _Upload) -> Response:
    with naming_file(upload.name):
        try:
            theirs = draft_of(webencodings.decode(upload.content, "utf-8", errors="strict")[0])
        except UnicodeDecodeError:
            raise InvalidData("is not UTF-8 text; save it as UTF-8") from None
    return reply(change(path, partial(merge_into, theirs=theirs))[1])


def _view(path: Path, draft: Draft) -> dict[str, Any]:
    piles = list(list_piles(draft).values())
    texts = {text for pile in piles for piece in pile.pieces for text in effects_in(piece.face)}
    effects = {text: parse_effect(text) for text in sorted(texts)}
    return {"exists": path.exists(), "piles": piles, "effects": effects}
