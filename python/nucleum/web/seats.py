"""The routes about a game's seats: their names, their links, and resigning."""

from typing import Any

import segno
from starlette.exceptions import HTTPException
from starlette.routing import Route

from nucleum.errors import IllegalAction, InvalidOptions
from nucleum.hosting.metadata import Metadata
from nucleum.hosting.seating import HUMAN
from nucleum.web.game_store import GameStore
from nucleum.web.open_game import OpenGame, Saved
from nucleum.web.pages import SEAT_SCREEN
from nucleum.web.replies import post
from nucleum.web.seat_links import SeatLink
from nucleum.web.site import Site
from nucleum.web.sitting import OfGame, SeatRoute, Sitting


class OfSeat(OfGame, kw_only=True):
    seat: int


class Names(OfGame, kw_only=True):
    names: list[str]


def routes(store: GameStore, site: Site) -> list[Route]:
    def name_seats(request: Names) -> None:
        store.open(request.game).annotate(
            lambda saved: Metadata.of(saved.game, request.names, saved.metadata.resigned)
        )

    def link(request: OfSeat) -> dict[str, Any]:
        with store.changing:
            saved = (opened := store.open(request.game)).read()
            _check_person(opened, saved, request.seat)
            if saved.game.options.chance == "explicit":
                raise InvalidOptions("a game at a real table asks for draws, which no seat enters")
            secret = store.links.issue(SeatLink(request.game, saved.metadata.game, request.seat))
        address = f"{site.address}{SEAT_SCREEN}?token={secret}"
        code = segno.make_qr(address).svg_data_uri(scale=6, light="white")
        return {"link": address, "code": code, "local": site.is_local}

    def revoke(request: OfSeat) -> None:
        with store.changing:
            store.links.revoke(store.open(request.game).path.name, request.seat)

    def resign(request: OfSeat, sitting: Sitting) -> None:
        if sitting.seat not in (None, request.seat):
            raise HTTPException(403, "A seat's link resigns only its own seat.")

        def resigned(saved: Saved) -> Metadata:
            sitting._replace(saved=saved).check_goes_on()
            _check_person(sitting.opened, saved, request.seat)
            old = saved.metadata
            return Metadata.of(saved.game, old.names, [*old.resigned, request.seat])

        sitting.opened.annotate(resigned)

    return [
        post("/api/names", Names, name_seats),
        post("/api/link", OfSeat, link),
        post("/api/revoke", OfSeat, revoke),
        SeatRoute(store, "/api/resign", OfSeat, resign),
    ]


def _check_person(opened: OpenGame, saved: Saved, seat: int) -> None:
    if (seat, HUMAN) not in enumerate(saved.metadata.playing(opened.seats(saved))):
        raise IllegalAction("no person plays that seat")
