"""The routes of a game in play. Each change names the version that its page shows."""

from typing import Annotated, Any

import msgspec
from starlette.routing import Route

from nucleum.bots.messages import legal_data
from nucleum.engine.game import Game
from nucleum.errors import IllegalAction
from nucleum.hosting.energize import Plan, plan
from nucleum.hosting.faces import faces
from nucleum.hosting.picture import map_picture
from nucleum.hosting.previews import Preview, previews
from nucleum.hosting.real_table import Deck, with_drawn_tile
from nucleum.hosting.trials import after
from nucleum.hosting.view import view
from nucleum.rules.terms import CHANCE
from nucleum.web.game_store import GameStore, Saved
from nucleum.web.replies import post


class OfGame(msgspec.Struct, forbid_unknown_fields=True):
    game: str


class OfVersion(OfGame):
    version: str


class Actions(OfVersion):
    actions: Annotated[list[int | str], msgspec.Meta(max_length=100)]


class NewTile(OfVersion):
    halves: list[str]
    colors: list[str]
    deck: Deck


def routes(store: GameStore) -> list[Route]:
    def state(name: str, saved: Saved, since: int) -> dict[str, Any]:
        game, seating = saved.game, store.open(name).seating()
        offered = [] if seating.bot_decides(game) else previews(game)
        return picture_state(store, saved, seating.seats) | {
            "bot": seating.bot_decides(game),
            "previews": offered,
            "shortcuts": _shortcuts(game, offered),
            "outcomes": legal_data(game) if game.current_player == CHANCE else [],
            # The entry that holds the action before `since` may have grown.
            "since": max(0, since - 1),
            "log": game.log(max(0, since - 1)),
        }

    def change(request: OfVersion, old: Game, new: Game) -> dict[str, Any]:
        saved = store.open(request.game).write(new, request.version)
        return state(request.game, saved, min(len(old.history), len(new.history)))

    def seen(request: OfVersion) -> Game:
        return store.open(request.game).read(request.version).game

    def apply(request: Actions) -> dict[str, Any]:
        old, seating = seen(request), store.open(request.game).seating()
        new = old.clone()
        for action in request.actions:
            if seating.bot_decides(new):
                raise IllegalAction("it is a bot's turn to decide")
            new.apply(action)
        return change(request, old, new)

    def advance(request: OfVersion) -> dict[str, Any]:
        opened = store.open(request.game)
        with opened.thinking:
            old = seen(request)
            return change(request, old, opened.seating().after_bots_action(old))

    def undo(request: OfVersion) -> dict[str, Any]:
        old = seen(request)
        return change(request, old, store.open(request.game).seating().taken_back(old, whole=True))

    def add_tile(request: NewTile) -> dict[str, Any]:
        old = seen(request)
        return change(
            request, old, with_drawn_tile(old, request.halves, request.colors, request.deck)
        )

    def peek(request: Actions) -> list[Preview]:
        return previews(after(seen(request), request.actions))

    def energize(request: Actions) -> Plan:
        return plan(seen(request), request.actions)

    return [
        post("/api/state", OfGame, lambda r: state(r.game, store.open(r.game).read(), 0)),
        post("/api/version", OfGame, lambda r: store.open(r.game).read().version),
        post("/api/components", OfGame, lambda r: faces(store.open(r.game).read().game)),
        post("/api/apply", Actions, apply),
        post("/api/advance", OfVersion, advance),
        post("/api/undo", OfVersion, undo),
        post("/api/tile", NewTile, add_tile),
        post("/api/previews", Actions, peek),
        post("/api/energize", Actions, energize),
    ]


def picture_state(store: GameStore, saved: Saved, seats: list[str]) -> dict[str, Any]:
    """What a page needs to draw the table."""
    return {
        "version": saved.version,
        "edition": saved.edition,
        "explicit": saved.game.options.chance == "explicit",
        "seats": [{"spec": spec, "title": store.players.get(spec, spec)} for spec in seats],
        "view": view(saved.game),
        "map": map_picture(saved.game),
    }


def _shortcuts(game: Game, offered: list[Preview]) -> dict[int, list[Preview]]:
    """The first choices of each action on offer, so that a Building can be picked directly."""
    starters = (p for p in offered if p.action["kind"] == "do" and p.continues and not p.energizes)
    return {p.action["id"]: previews(after(game, [p.action["id"]])) for p in starters}
