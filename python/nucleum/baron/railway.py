"""A Railway turn: the requirements, the choice of a space, and which way the tile faces."""

from nucleum.baron.common import BY_CITY_NUMBER
from nucleum.rules.baron import (
    Do,
    Fewest,
    FirstOf,
    If,
    Most,
    Pick,
    Prefer,
    Require,
    Rule,
    Say,
    Use,
    baron,
    half,
    rail,
    tile,
    way,
)

_BY_ACTION = "it matches the available action of higher priority"
_BY_NEIGHBOUR = "it matches its own tile before a city, and a city before an opponent's tile"

RULES = [
    Rule(
        "find a railway",
        "The selected tile becomes a railway if the Baron has a Worker, another tile of its queue "
        "shows each of its main actions, and a space meets a requirement.",
        Pick(
            "rail",
            [
                Require(tile.has_colors, "the tile cannot be a railway"),
                Require(baron.workers, "it has no Worker"),
                Require(tile.rarest_in_queue > 1, "it keeps its last tile with a main action"),
                Use("railway requirements"),
                Use("railway space"),
            ],
        ),
    ),
    Rule(
        "railway requirements",
        "In this order: it completes a longer line with a match; it fills a link of one space "
        "with two; it extends a network that holds one of its structures, with a match.",
        FirstOf(
            [
                Prefer(
                    rail.last_gap & ~rail.single & rail.matches, "it completes a line with a match"
                ),
                Prefer(
                    rail.last_gap & rail.single & (rail.matches > 1),
                    "it fills a link of one space with two matches",
                ),
                Prefer(
                    Use("extends its network") & rail.matches,
                    "it extends its network with a match",
                ),
            ],
            "no space meets a Railway requirement",
        ),
    ),
    Rule(
        "extends its network",
        "The link is empty, and the space is next to the network. A link of one space must add a "
        "city to it.",
        rail.link_empty & rail.beside_network & ~(rail.single & rail.within_network),
    ),
    Rule(
        "railway space",
        "Two matches go before one. Then the Logic card picks a city at the links' ends, and the "
        "first link clockwise from its top is taken.",
        [
            Most(rail.matches, "two matches go before one"),
            BY_CITY_NUMBER,
            Fewest(rail.bearing, "[{why}, then ]clockwise from the top of that city"),
        ],
    ),
    Rule(
        "railway turn",
        "It lays the tile with a Worker, and pays nothing for a red space.",
        [
            Pick("way", [Use("way of the tile")]),
            Say("lays {tile} on {rail}[ {way}]", "{option}[; {rail}][; {way}]"),
            Do("lay"),
        ],
    ),
    Rule(
        "way of the tile",
        "It makes the most matches. Of two single ones it takes the available action that comes "
        "first in its order; then its own tile, a city, an opponent's tile.",
        [
            Most(way.matches),
            Prefer(way.half_is(Use("is available")), _BY_ACTION),
            Fewest(way.half_is(Use("is available") * Use("order of actions")), _BY_ACTION),
            Prefer(way.meets_own_tile, _BY_NEIGHBOUR),
            Prefer(way.meets_city, _BY_NEIGHBOUR),
        ],
    ),
    Rule(
        "is available",
        "An action that has a price is unavailable while the Baron cannot pay it.",
        baron.thaler
        >= If(half.rank("urbanize"), Use("price of Urbanize"), 0)
        + If(half.rank("industrialize"), Use("price of Industrialize"), 0)
        + If(half.rank("energize"), Use("price of Energize"), 0),
    ),
]
