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

IMPORTS_COAL = "imports 1 coal from {area}"
LOWERS_THE_FLAG = "moves the flag back by 1"

STEPS = {
    "plays Experiment {experiment}, with 3 Thaler and 3 Workers": Wording(
        "setup", "plays as the {experiment}"
    ),
    "takes {tile} from the box": Wording("setup", "takes the Action tile {tile} from the box"),
    "has the queue {queue}": Wording("baron", "lines up its queue of tiles, front first: {queue}"),
    "draws Setup card {setup_card}": Wording("setup", "draws Setup card {setup_card}", "leads"),
    "passes over Setup card {setup_card}": Wording("setup", "passes over Setup card {setup_card}"),
    "starts with {building} on {site}": Wording("setup", "starts with {building} in {site}"),
    "starts on {industry}": Wording("setup", "starts with {piece} in {industry}"),
    "selects {tile}": Wording("tile", "", "leads"),
    "takes a Regular turn with {tile}": Wording("tile", "plays {tile}"),
    "lays {tile} on {rail}[ {way}]": Wording("railway", "lays {tile} {rail}, {facing}"),
    "tries again": Wording("forfeit", "starts its turn over with another roll"),
    "takes its last turn": Wording("baron", "takes its last turn"),
    "recharges": Wording("recharge", "recharges"),
    "places a marker on {space}": Wording(
        "recharge", "places a Milestone marker on {space} (for King's Day only)", "joins"
    ),
    "builds {building} on {site}": Wording("urbanize", "builds {building} in {site}"),
    "has {building} on top of its Parks": Wording(
        "baron", "turns up {building} as its next Park", "joins"
    ),
    "builds on {industry}": Wording("industrialize", "builds {piece} in {industry}"),
    "develops": Wording("develop", "", "leads"),
    "takes {tile}": Wording("develop", "takes {tile} from the market"),
    "boxes {tile}": Wording("develop", "removes {tile} from the market"),
    "takes {contract} for {amount} VP": Wording("contract", "takes {contract}"),
    "energizes {building} on {site} from {plant} for {amount} VP": Wording(
        "energize", "energizes {building} in {site} from the {plant} plant"
    ),
    IMPORTS_COAL: Wording("energize", "imports {amount} coal from {area}", "joins"),
    "places a Boat on {lane} for {amount} Thaler": Wording("boat", "places a Boat {lane}"),
    "draws the Specialization {specialization}": Wording(
        "baron", "draws the {specialization} Specialization card"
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
