"""Listing games, starting one, and taking in a record from elsewhere."""

import time
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from nucleum.engine.game import Game
from nucleum.errors import InvalidData, InvalidOptions, naming_file
from nucleum.hosting.seating import HUMAN
from nucleum.records import parse_record, read_record
from nucleum.web.folder import file_in, files_in, stem_of, usable_files_in
from nucleum.web.game_store import GameStore
from nucleum.web.replies import post, reply


class NewGame(msgspec.Struct, forbid_unknown_fields=True):
    seats: Annotated[list[str], msgspec.Meta(min_length=1, max_length=4)]
    name: str = ""
    expansions: list[str] = []
    experiments: list[str] | Literal["random"] | None = None
    patrons: bool = False
    auction: bool = False
    barons: int | None = None
    sly: bool = False
    beginner: bool = False
    chance: Literal["sampled", "explicit"] = "sampled"
    components: str | None = None
    """The name of a component file in the folder."""
    seed: int | None = None


class Upload(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    text: str


def routes(store: GameStore) -> list[Route]:
    def lobby(request: Request) -> Response:
        games = sorted(map(_summary, files_in(store.folder, ".json")), key=lambda g: -g["saved"])
        files = [path.name for path in usable_files_in(store.folder, ".toml")]
        return reply({"games": games, "players": store.players, "components": files})

    def new(request: NewGame) -> dict[str, str]:
        options = msgspec.structs.asdict(request)
        name, seats = options.pop("name").strip(), options.pop("seats")
        if not set(seats) <= store.players.keys():
            raise InvalidOptions("a seat is for a person, a listed bot, or one named by --bots")
        if request.components is not None:
            options["components"] = file_in(store.folder, request.components, ".toml")
        name = stem_of(name) or time.strftime("%Y-%m-%d %H.%M")
        return {"name": store.add(f"{name}.json", Game(len(seats), **options), seats)}

    def upload(request: Upload) -> dict[str, str]:
        with naming_file(request.name):
            game = Game.from_record(parse_record(request.text.removeprefix("\ufeff")))
        name = f"{stem_of(request.name)}.json"
        return {"name": store.add(name, game, [HUMAN] * game.num_players)}

    return [
        Route("/api/lobby", lobby),
        post("/api/new", NewGame, new),
        post("/api/upload", Upload, upload),
    ]


def _summary(path: Path) -> dict[str, Any]:
    """Read without replaying, so that a full folder is listed at once."""
    name = path.name.encode(errors="replace").decode()
    found = {"name": name, "saved": path.lstat().st_mtime}
    try:
        record = read_record(file_in(path.parent, path.name, ".json"))
    except InvalidOptions as error:
        return found | {"fault": str(error)}
    except InvalidData as error:
        return found | {"fault": str(InvalidData(error.cause, error.place))}
    options = {
        key: record.options.get(key) for key in ("players", "barons", "expansions", "chance")
    }
    return found | options | {key: record.position.get(key) for key in ("turn", "phase")}
