"""Who asks about which game: the owner, or the holder of one seat's link."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.routing import Route

from nucleum.engine.game import Game
from nucleum.errors import IllegalAction
from nucleum.hosting.metadata import identity
from nucleum.web.game_store import GameStore
from nucleum.web.open_game import OpenGame, Saved
from nucleum.web.replies import json_endpoint
from nucleum.web.seat_links import SeatLink

_NOT_THIS_GAME = "A seat's link opens only the game that it was made for."
_ASK_THE_OWNER = "This game cannot go on just now. The page of whoever runs the server says why."


class OfGame(msgspec.Struct, forbid_unknown_fields=True, kw_only=True):
    game: str = ""
    """A seat's link names its game itself."""


class OfVersion(OfGame, kw_only=True):
    version: str


_Body = TypeVar("_Body", bound=OfGame)


class Sitting(NamedTuple):
    opened: OpenGame
    saved: Saved
    """As it stood when the request came."""
    seat: int | None
    """The seat of a link. None for the owner, who may play every person's."""

    def check_decides(self, game: Game) -> None:
        if self.seat not in (None, game.current_player):
            raise HTTPException(403, "It is not your decision.")

    def check_goes_on(self) -> None:
        if self.opened.is_finished(self.saved):
            raise IllegalAction("this game is over")


class SeatRoute(Route):
    """A route from JSON to JSON that a seat's link may ask too. It gets no other game."""

    def __init__(
        self,
        store: GameStore,
        path: str,
        shape: type[_Body],
        answer: Callable[[_Body, Sitting], object],
    ) -> None:
        def respond(given: _Body, request: Request) -> object:
            link: SeatLink | None = request.scope["seat_link"]
            try:
                return answer(given, _sitting(store, given, link))
            except (HTTPException, IllegalAction):
                raise
            except Exception:
                if link is None:
                    raise
                # The cause may quote the owner's files, paths or bots.
                raise HTTPException(400, _ASK_THE_OWNER) from None

        super().__init__(path, json_endpoint(shape, respond), methods=["POST"])


def _sitting(store: GameStore, given: OfGame, link: SeatLink | None) -> Sitting:
    if link and given.game not in ("", link.game):
        raise HTTPException(403, _NOT_THIS_GAME)
    opened = store.open(link.game if link else given.game)
    if link and identity(opened.read().game) != link.identity:
        raise HTTPException(403, _NOT_THIS_GAME)
    saved = opened.read(given.version if isinstance(given, OfVersion) else None)
    return Sitting(opened, saved, link.seat if link else None)
