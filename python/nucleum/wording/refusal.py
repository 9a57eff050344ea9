"""Explains why an action is not legal."""

from collections.abc import Sequence

from nucleum.errors import IllegalAction
from nucleum.rules.actions import Action
from nucleum.rules.terms import CHANCE

_SHOWN = 12

_REQUIREMENTS = {
    "play": "the tile must be in the pool",
    "rail": "the tile must be in the pool, or be the one just taken",
    "lay": "the space must be empty, next to a city or a tile, and affordable",
    "do": "the effect must be on offer, and possible to finish and pay",
    "fulfill": "the Contract must be the seat's or Purple, and its requirement met",
    "build": "the Building must be unbuilt, and have a site in reach that is affordable",
    "mine": "the Mine must be unbuilt, and have a site in reach that is affordable",
    "turbine": "the Turbine must be unbuilt, and have a space in reach that is affordable",
    "urban_site": "the site must be empty, in a network, affordable, and take this Building "
    "(a site with one icon goes before one with two)",
    "industry_site": "the site must be empty, in a network, affordable, and take this piece",
    "buy": "the tile must be in the market and affordable",
    "take": "the Contract must be in the offer",
    "space": "the Contract space must be empty",
    "reward": "it must be another space than the one just filled",
    "power": "the Building must be the seat's or Neutral, unenergized, and joined to a plant "
    "that can supply it",
    "plant": "the plant must be joined to the Building and able to supply it",
    "burn": "Mines are asked in order, and the amount must fit the Mine, the plant and the need",
    "fee": "opponents are asked clockwise, and the fees must fit their Turbines and add up",
    "import": "areas are asked in order, and the amount must be enough, affordable and of use",
    "store": "the Mine must be built and have room",
    "advance": "the steps must add up to the number gained",
    "unlock": "the Technology must be the seat's, locked, and of no higher level than the reward",
    "marker": "the seat's tokens must reach the space, in a tier without a marker of theirs",
    "nucleum": "the plant's Nucleum space must be empty",
    "experiment": "the Experiment must still be free",
    "recharge_with": "the seat must have those Potential tiles, and slots for them to fill",
    "coal_mine": "the slot must be empty, with a Coal Mine in reach and a Worker for it",
    "boat": "the lane must have no Boat of the seat, and be affordable",
    "copy": "that opponent must have built their own Turbine, and it must leave an Energize open",
    "power_on_board": "the Building must be unbuilt and unenergized, and the Presence city must "
    "have an empty site and be joined to a plant that can supply it",
    "enrich": "Mines are asked in order, and the amount must cover what is burnt, fit and be paid",
    "bid": "a bid must be higher than the last",
    "patron": "the Patron must be unused and affordable, and its effect possible",
    "patron_do": "the Patron must be unused and affordable, and of use for this effect",
    "move": "the marker must be in another city; at the setup, the city needs an empty site",
    "convert_uranium": "that Mine must have a cube that is not being burnt",
}

_DUE = {
    "roll": "the Baron's die must be rolled first",
    "draw_logic": "the Baron's Logic card must be drawn first, and it may show any face",
    "draw_specialization": "the Baron's Specialization must be drawn first",
    "draw_area": "the Baron must first draw lots for the area that its coal comes from",
}


def refuse(action: Action, seat: int | None, legal: Sequence[Action]) -> IllegalAction:
    """The error for an action that `seat` may not take, with what is legal."""
    if seat is None:
        return IllegalAction(f"{action.text!r} is not legal: the game is over")
    asked = any(other.kind == action.kind for other in legal)
    if seat == CHANCE and asked:
        reason = "it cannot be drawn"
    elif seat == CHANCE:
        reason = _DUE.get(legal[0].kind, "a chance outcome of another kind is due")
    elif asked:
        reason = _REQUIREMENTS[action.kind]
    elif action.kind.startswith("convert"):
        reason = (
            "a conversion needs something to convert, and unless conversions='any_time' "
            "a payment that is short"
        )
    else:
        reason = f"seat {seat} has no such choice at this decision"
        if action.kind in _REQUIREMENTS:
            reason += f" (where it is asked, {_REQUIREMENTS[action.kind]})"
    texts = ", ".join(repr(other.text) for other in legal[:_SHOWN])
    more = f" and {len(legal) - _SHOWN} more" if len(legal) > _SHOWN else ""
    return IllegalAction(f"{action.text!r} is not legal: {reason}. Legal: {texts}{more}")
