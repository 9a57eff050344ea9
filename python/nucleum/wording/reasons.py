"""The reasons why an action is not legal, as phrases for the player who decides."""

from nucleum.editions.index import Index
from nucleum.formats.reasons import Reason
from nucleum.rules.actions import Action
from nucleum.wording.amounts import UNITS
from nucleum.wording.components import site_words
from nucleum.wording.counts import count_words

_PHRASES = {
    "game_over": "the game is over",
    "draw_due": "a draw is due first",
    "not_asked": "there is no such choice at this decision",
    "absent": "it is not on offer",
    "required": "this decision cannot be skipped",
    "nothing_to_convert": "you have none to convert",
    "not_short": "no payment is short of it, and conversions is not 'any_time'",
    "committed": "the action under way needs it",
    "workers_on_map": "too many of your Workers are on the map",
    "electricity": "needs {amount} more electricity, and no coal can reach the plant",
    "at_least": "it must be at least {amount}",
    "at_most": "it can be at most {amount}",
    "level": "this reward unlocks only up to level {amount}",
    "no_site": "no free site {subject}",
    "no_fitting_site": "no free site {subject} takes it",
    "out_of_reach": "not {subject}",
    "occupied": "already taken",
    "already": "already built",
    "wrong_kind": "this action does not allow that kind of Building",
    "simpler_site": "a free site with one icon in this city must be used first",
    "locked_row": "this row needs the ability that opens it",
    "unbuilt": "this Mine is not built",
    "full": "this Mine is full",
    "played": "already played; a Recharge brings it back",
    "no_slot": "all slots of your board are filled",
    "unsupported": "it touches neither a city nor a railway",
    "short_link": "this railway must go on a link of two or three spaces",
    "not_rightmost": "this action takes only the rightmost tile",
    "covered": "another Contract lies on top of it",
    "once_a_turn": "you have already fulfilled a Contract in this turn",
    "wrong_moment": "the Patron cannot be used at this point of a turn",
    "no_use": "the Patron would be of no use here",
    "rivals_building": "it is another player's Building",
    "not_joined": "not joined to a usable plant by finished lines",
    "no_presence": "your Presence city needs a free site, and finished lines to a plant",
    "tier_taken": "you already have a marker in this tier",
}
_BY_ACTION = {
    ("absent", "play"): "the tile is not in your pool",
    ("absent", "rail"): "the tile is not in your pool",
    ("absent", "buy"): "the tile is not in the market",
    ("absent", "take"): "the Contract is not in the offer",
    ("absent", "fulfill"): "the Contract is neither yours nor a Purple one on offer",
    ("absent", "build"): "the Building is not on your board",
    ("absent", "power_on_board"): "the Building is not on your board",
    ("absent", "power"): "no Building stands there",
    ("absent", "unlock"): "the Technology is not on your board",
    ("absent", "advance"): "the steps must add up to the number gained",
    ("absent", "recharge_with"): "you have no Potential tile",
    ("absent", "patron"): "you have no Patron",
    ("absent", "patron_do"): "you have no Patron",
    ("already", "power"): "already energized",
    ("already", "power_on_board"): "already energized",
    ("already", "unlock"): "already unlocked",
    ("already", "boat"): "you already have a Boat there",
    ("already", "move"): "the marker is already there",
    ("already", "reward"): "this space has just given its reward",
    ("already", "patron"): "you have already used the Patron",
    ("already", "patron_do"): "you have already used the Patron",
    ("occupied", "nucleum"): "this plant already has a Nucleum",
    ("wrong_kind", "play"): "a Chaining tile cannot follow another",
    ("wrong_kind", "power"): "this action energizes only Buildings on your board",
    ("unbuilt", "copy"): "that player has not built their own Turbine",
    ("full", "move"): "the city has no free site",
    ("no_slot", "recharge_with"): "your board has too few empty slots for them",
    ("once_a_turn", "unlock"): "you have already bought a Technology in this turn",
    ("wrong_moment", "fulfill"): "only in a turn in which you play a tile",
    ("no_fitting_site", "do"): "no free site {subject} takes what you have left to build",
    ("not_joined", "do"): "no finished line joins a plant to a Building that you may energize",
    ("not_joined", "plant"): "not joined to the Building by finished lines",
}
"""By a reason's kind and its action's."""

_PLACES = {
    "network": "in your network",
    "map": "on the map",
    "alongside": "in a city where you have one already",
}
_NONE_LEFT = {
    "building": "you have no such Building left to build",
    "industry": "you have nothing left to build",
    "target": "there is no Building, yours or Neutral, to energize",
    "market": "the market is empty",
    "offer": "no Contract is on offer",
    "contract_space": "all your Contract spaces are full",
    "technology": "no Technology of that level is still locked",
    "copy": "no rival has a Technology that you could copy",
    "boat": "you have no Boat left, or no lane for one",
    "box": "no Gold Contract is in the box",
    "deck": "the deck has no tile left",
    "reserve": "your reserve has no Worker for the railway",
    "railway_space": "no railway space is open for it",
}


def reason_words(index: Index, action: Action, reason: Reason) -> str:
    """The `text` of a reason, from its other fields."""
    kind, amount = reason.kind, reason.amount
    if kind in UNITS:
        words = f"needs {amount} more {UNITS[kind][amount != 1]}"
        return words + ", even after converting" * reason.converts
    if kind == "requirement":
        count = index.contracts[str(action.contract)].needs.count
        return f"needs {amount} more {count_words(count, amount != 1)}"
    if kind == "none_left":
        return _NONE_LEFT[str(reason.subject)]
    if kind == "wrong_kind" and action.kind in ("urban_site", "industry_site"):
        return f"this site is {site_words(index.sites[str(action.site)])}"
    acts = "do" if action.kind.startswith("patron") and kind not in ("absent", "already") else None
    phrase = _BY_ACTION.get((kind, acts or action.kind), _PHRASES[kind])
    return phrase.format(amount=amount, subject=_PLACES.get(reason.subject or ""))
