"""The routes of a game in play. Each change names the version that its page shows."""

from typing import Annotated, Any

import msgspec
from starlette.exceptions import HTTPException
from starlette.routing import Route

from nucleum.editions.options import whole_number
from nucleum.engine.game import Game
from nucleum.errors import IllegalAction
from nucleum.formats.progress import ScoreSource
from nucleum.hosting.energize import Plan, plan
from nucleum.hosting.real_table import Deck, with_drawn_tile
from nucleum.hosting.view import sources
from nucleum.web.game_store import GameStore
from nucleum.web.replies import post
from nucleum.web.sitting import OfGame, OfVersion, SeatRoute, Sitting
from nucleum.web.states import choices_after, components, playing_state, stamp


class Actions(OfVersion, kw_only=True):
    actions: Annotated[list[int | str], msgspec.Meta(max_length=100)]


class AfterMoves(OfGame):
    moves: int


class NewTile(OfVersion, kw_only=True):
    halves: list[str]
    colors: list[str]
    deck: Deck


def routes(store: GameStore) -> list[Route]:
    def change(sitting: Sitting, new: Game) -> dict[str, Any]:
        since = min(len(sitting.saved.game.history), len(new.history))
        saved = sitting.opened.write(new, sitting.saved)
        return playing_state(store, sitting._replace(saved=saved), since)

    def apply(request: Actions, sitting: Sitting) -> dict[str, Any]:
        sitting.check_goes_on()
        new, seating = sitting.saved.game.clone(), sitting.opened.seating(sitting.saved)
        for action in request.actions:
            sitting.check_decides(new)
            if seating.bot_decides(new):
                raise IllegalAction("it is a bot's turn to decide")
            new.apply(action)
        return change(sitting, new)

    def advance(request: OfVersion, sitting: Sitting) -> dict[str, Any]:
        opened = sitting.opened
        with opened.thinking:
            # Another page may have let the bot move while this one waited.
            sitting = sitting._replace(saved=(saved := opened.read(request.version)))
            sitting.check_goes_on()
            return change(sitting, opened.seating(saved).after_bots_action(saved.game))

    def undo(request: OfVersion, sitting: Sitting) -> dict[str, Any]:
        sitting.check_goes_on()
        game, seating = sitting.saved.game, sitting.opened.seating(sitting.saved)
        if sitting.seat is None:
            return change(sitting, seating.taken_back(game, whole=True))
        try:
            earlier = seating.taken_back_by(game, sitting.seat)
        except IllegalAction as error:
            raise HTTPException(403, f"{str(error).capitalize()}.") from None
        return change(sitting, earlier)

    def add_tile(request: NewTile) -> dict[str, Any]:
        opened = store.open(request.game)
        sitting = Sitting(opened, opened.read(request.version), None)
        sitting.check_goes_on()
        game = sitting.saved.game
        return change(sitting, with_drawn_tile(game, request.halves, request.colors, request.deck))

    def peek(request: Actions, sitting: Sitting) -> dict[str, Any]:
        sitting.check_decides(sitting.saved.game)
        return choices_after(sitting.saved.game, request.actions)

    def energize(request: Actions, sitting: Sitting) -> Plan:
        sitting.check_decides(sitting.saved.game)
        return plan(sitting.saved.game, request.actions)

    def score(request: AfterMoves, sitting: Sitting) -> list[list[ScoreSource]]:
        game = sitting.saved.game
        return sources(game.at(whole_number("moves", request.moves, 0, len(game.history))))

    return [
        SeatRoute(store, "/api/state", OfGame, lambda _, sitting: playing_state(store, sitting)),
        SeatRoute(store, "/api/stamp", OfGame, lambda _, sitting: stamp(store, sitting)),
        SeatRoute(store, "/api/components", OfGame, lambda _, at: components(at.saved.game)),
        SeatRoute(store, "/api/apply", Actions, apply),
        SeatRoute(store, "/api/advance", OfVersion, advance),
        SeatRoute(store, "/api/undo", OfVersion, undo),
        SeatRoute(store, "/api/previews", Actions, peek),
        SeatRoute(store, "/api/energize", Actions, energize),
        SeatRoute(store, "/api/score", AfterMoves, score),
        post("/api/tile", NewTile, add_tile),
    ]
