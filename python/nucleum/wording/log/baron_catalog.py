"""The log's words for the built-in Barons' steps, by the templates that their cards declare.

The cards' own texts name things by code, and `baron_log()` keeps them. A step that is not listed
here, such as one of a user's card, is told by its own template.
"""

from typing import Literal, NamedTuple, TypeAlias

from nucleum.formats.log import EntryKind

Role: TypeAlias = Literal["opens", "leads", "joins"]


class Wording(NamedTuple):
    kind: EntryKind
    text: str
    """A template with the step's fields, `{piece}`, `{facing}` and `{use}`. It may be empty."""
    role: Role = "opens"
    """A step that leads is completed by the next. One that joins adds to the open entry."""


_FORFEITED: dict[str, str] = {
    "Urbanize": "Urbanize",
    "Industrialize": "Industrialize",
    "Develop": "Develop",
    "Contract": "take a Contract",
    "Energize": "Energize",
    "Place a Boat": "place a Boat",
    "the Park": "build a Park",
}

LOWERS_THE_FLAG = "moves the flag back by 1"

STEPS = {
    "plays Experiment {experiment}, with 3 Thaler and 3 Workers": Wording(
        "setup", "plays {experiment}"
    ),
    "takes {tile} from the box": Wording("setup", "takes {tile} from the box"),
    "has the queue {queue}": Wording("baron", "lines up its tiles: {queue}"),
    "draws Setup card {setup_card}": Wording("setup", "draws Setup card {setup_card}", "leads"),
    "passes over Setup card {setup_card}": Wording("setup", "passes over Setup card {setup_card}"),
    "starts with {building} on {site}": Wording("setup", "starts with {building} in {site}"),
    "starts on {industry}": Wording("setup", "starts with {piece} in {industry}"),
    "selects {tile}": Wording("tile", "", "leads"),
    "takes a Regular turn with {tile}": Wording("tile", "plays {tile}"),
    "lays {tile} on {rail}[ {way}]": Wording("railway", "lays {tile} {rail}, {facing}"),
    "tries again": Wording("forfeit", "starts its turn over"),
    "takes its last turn": Wording("baron", "takes its last turn"),
    "recharges": Wording("recharge", "recharges"),
    "places a marker on {space}": Wording(
        "recharge", "places a Milestone marker on {space} (for King's Day only)", "joins"
    ),
    "builds {building} on {site}": Wording("urbanize", "builds {building} in {site}"),
    "has {building} on top of its Parks": Wording("baron", "turns up {building}", "joins"),
    "builds on {industry}": Wording("industrialize", "builds {piece} in {industry}"),
    "develops": Wording("develop", "", "leads"),
    "takes {tile}": Wording("develop", "takes {tile} from the market"),
    "boxes {tile}": Wording("develop", "removes {tile} from the market"),
    "takes {contract} for {amount} VP": Wording("contract", "takes {contract}"),
    "energizes {building} on {site} from {plant} for {amount} VP": Wording(
        "energize", "energizes {building} in {site} from the {plant} plant"
    ),
    "imports 1 coal from {area}": Wording("energize", "imports 1 coal from {area}", "joins"),
    "places a Boat on {lane} for {amount} Thaler": Wording("boat", "places a Boat {lane}"),
    "draws the Specialization {specialization}": Wording(
        "baron", "draws the {specialization} Specialization"
    ),
    LOWERS_THE_FLAG: Wording("baron", "moves the VP flag back by 1", "joins"),
    "forfeits {half}": Wording("forfeit", "cannot take the bonus {half}"),
    **{f"forfeits {name}": Wording("forfeit", f"cannot {to}") for name, to in _FORFEITED.items()},
}

_BONUS = Wording("gain", "", "joins")
GAINS = {
    "its income": _BONUS,
    'the stand-in rule for "{half}"': Wording("subsidize", "takes the bonus {half}[ ({use})]"),
    "it has three Contracts already": Wording("contract", "takes Thaler instead of a Contract"),
    "the Marketeer": _BONUS,
    "the Master Bookkeeper": _BONUS,
    "the Governor has reached the top": _BONUS,
    "the Urbanist built on a red site": _BONUS,
    "the Industrialization Specialization": _BONUS,
    "the Urbanization Specialization": _BONUS,
    "a Sly Baron has enough tiles": _BONUS,
}
"""A gain has no text, so these go by its reason."""

REASONS: dict[tuple[EntryKind, str], tuple[str, ...]] = {
    ("setup", "{building}"): ("for the Building, {building}",),
    ("setup", "the Chief Miner"): ("its Patron card is the Chief Miner",),
    ("tile", "the die counts from the front"): (
        "the die counts the tiles from the front of the Baron's queue",
    ),
    ("tile", "the stopblock is in the way"): ("the die's count stops short of the stopblock",),
    ("tile", "{rail}"): ("the tile is not laid as a railway, as {rail}",),
    ("railway", "{option}[; {rail}][; {way}]"): (
        "the tile is laid as a railway, as {option}",
        "for the space, {rail}",
        "for the direction, {way}",
    ),
    ("recharge", "the stopblock is at the front"): ("the stopblock is at the front of its queue",),
    ("recharge", "{amount} spaces above its last"): (
        "its marker goes {amount} spaces above its last, on a track that skips some numbers",
    ),
    ("urbanize", "{building}; {site}"): ("for the Building, {building}", "for the site, {site}"),
    ("industrialize", "{option}; {industry}"): (
        "for the piece, {option}",
        "for the site, {industry}",
    ),
    ("energize", "{site}[; for the plant, {plant}]"): (
        "for the Building, {site}",
        "for the plant, {plant}",
    ),
    ("develop", "{tile}"): ("for {face}, {tile}",),
    ("energize", "{area}"): ("for the coal, {area}",),
    ("subsidize", 'the stand-in rule for "{half}"'): (
        "the rulebook gives no procedure for a bonus, so a stand-in rule applies",
    ),
    ("baron", "the Genius"): ("its Patron card is the Genius",),
    ("baron", "the Master Bookkeeper"): (),
    ("gain", "its income"): (),
    ("gain", "the Marketeer"): ("its Patron card, the Marketeer, adds VP",),
    ("gain", "the Master Bookkeeper"): (
        "its Patron card, the Master Bookkeeper, adds VP and moves the flag",
    ),
    ("gain", "the Industrialization Specialization"): ("that card gives Workers",),
    ("gain", "the Urbanization Specialization"): ("its Urbanization Specialization adds a bonus",),
}
"""Each part names what it is the reason for, and is left out if its field is empty."""

PICKS = {
    "the tile cannot be a railway": "it has no coloured ends",
    "it has no Worker": "the Baron has no Worker",
    "it keeps its last tile with a main action": "it is the Baron's only tile for a main action",
    "it completes a line with a match": "it completes a line, and an end matches in colour",
    "it fills a link of one space with two matches": (
        "it joins two cities by itself, and both its ends match in colour"
    ),
    "it extends its network with a match": (
        "it extends the Baron's network, and an end matches in colour"
    ),
    "the cheapest tile with a main action that it has at most once": (
        "it is the cheapest with a main action that the Baron has at most once"
    ),
    "the cheapest tile with a main action that the market shows once": (
        "it is the cheapest with a main action that the market shows only once"
    ),
    "the cheapest tile": "it is the cheapest",
}
"""The reasons for a pick that concern a tile, reworded so that "it" is always the tile."""
