"""Listing games, starting one, and taking in a record from elsewhere."""

import time
from typing import Annotated, Literal

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from nucleum.bots.levels import LEVELS
from nucleum.engine.game import Game
from nucleum.errors import InvalidOptions, naming_file
from nucleum.hosting.seating import HUMAN
from nucleum.records import parse_record
from nucleum.web.folder import file_in, stem_of, usable_files_in
from nucleum.web.game_store import GameStore
from nucleum.web.listing import Listing, Query
from nucleum.web.replies import post, reply
from nucleum.wording.glossary.choices import OPTIONS, bot_words


class NewGame(msgspec.Struct, forbid_unknown_fields=True):
    seats: Annotated[list[str], msgspec.Meta(min_length=1, max_length=4)]
    name: str = ""
    names: list[str] = []
    """Of the seats."""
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
        files = [path.name for path in usable_files_in(store.folder, ".toml")]
        bots = {spec: bot_words(spec, LEVELS) for spec in store.players if spec != HUMAN}
        about = {"bots": bots, "options": OPTIONS}
        return reply({"players": store.players, "components": files, "about": about})

    def new(request: NewGame) -> dict[str, str]:
        options = msgspec.structs.asdict(request)
        name, seats, names = options.pop("name").strip(), options.pop("seats"), options.pop("names")
        if not set(seats) <= store.players.keys():
            raise InvalidOptions("a seat is for a person, a listed bot, or one named by --bots")
        if request.components is not None:
            options["components"] = file_in(store.folder, request.components, ".toml")
        name = stem_of(name) or time.strftime("%Y-%m-%d %H.%M")
        return {"name": store.add(f"{name}.json", Game(len(seats), **options), seats, names)}

    def upload(request: Upload) -> dict[str, str]:
        with naming_file(request.name):
            game = Game.from_record(parse_record(request.text.removeprefix("\ufeff")))
        name = f"{stem_of(request.name)}.json"
        return {"name": store.add(name, game, [HUMAN] * game.num_players)}

    return [
        Route("/api/lobby", lobby),
        post("/api/games", Query, Listing(store).page),
        post("/api/new", NewGame, new),
        post("/api/upload", Upload, upload),
    ]
