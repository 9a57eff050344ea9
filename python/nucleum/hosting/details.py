"""Reads from a trial how a price arises, and what a Recharge does besides its income."""

from collections.abc import Sequence

from nucleum.editions.index import index_of
from nucleum.engine.game import Game
from nucleum.formats.log import Change
from nucleum.formats.pieces import piece_of
from nucleum.formats.positions import Position
from nucleum.rules.actions import Action
from nucleum.wording.sums import price_words

_SITES = ("urban_site", "industry_site", "boat")
_BEFORE_A_SITE = ("do", "patron", "patron_do", "build", "mine", "turbine", "coal_mine")


def forced_site(action: Action, forced: Sequence[Action]) -> str | None:
    """The id of the piece on which the engine would build at once, since no other is possible."""
    sites = (each for each in forced if each.kind in _SITES and action.kind in _BEFORE_A_SITE)
    return next(map(piece_of, sites), None)


def price(game: Game, before: Position, taken: Sequence[Action], changes: Sequence[Change]) -> str:
    """How the Thaler for a piece arise, if these actions place one and not as printed."""
    index = index_of(game.edition)
    place = next((a for a in taken if a.kind in ("urban_site", "industry_site", "lay")), None)
    if place is None:
        return ""
    if place.kind == "lay":
        spaces = index.links[str(place.rail_space)].spaces
        is_red = any(space.red for space in spaces if space.name == place.rail_space)
    else:
        is_red = index.sites[str(place.site)].red
    printed = 0
    if place.kind == "urban_site":
        chosen = next((a.building for a in taken if a.kind == "build"), None)
        printed = index.buildings[chosen or (before.action or {})["building"]].cost
    cause = {"urban_site": "urbanize", "industry_site": "industrialize", "lay": "railway"}[
        place.kind
    ]
    paid = (
        c.amount for c in changes if (c.cause, c.resource) == (cause, "thaler") and c.amount < 0
    )
    return price_words(-next(paid, 0), printed, is_red, "space" if place.kind == "lay" else "site")


def marker_spaces(trial: Game, forced: Sequence[Action]) -> list[int]:
    """The spaces that the marker of a Recharge can go on, ascending."""
    placed = [action for action in forced if action.kind == "marker"]
    offered = placed or map(trial.describe, trial.legal_actions())
    return [action.space or 0 for action in offered if action.kind == "marker"]
