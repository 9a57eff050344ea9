"""The Baron's Develop action."""

from nucleum.baron.common import forfeit
from nucleum.rules.baron import (
    Count,
    Do,
    If,
    Most,
    Node,
    Pick,
    Require,
    Rule,
    Say,
    Use,
    Value,
    baron,
    tile,
)


def cheapest(when: Value, why: str) -> Pick:
    """Takes the rightmost tile of the market that meets the condition, if there is one."""
    return Pick(
        "tile", [Require(tile.in_market & when), Most(tile.slot)], why, then=Use("keep the tile")
    )


def _take_tiles(most: int) -> list[Node]:
    """Each step sees the market as the steps before have left it."""
    wants_more = baron.tiles_taken < most
    return [
        If(~Count("tile", tile.in_market), forfeit("Develop", "the market is empty")),
        cheapest(
            tile.rarest_in_queue <= 1,
            "the cheapest tile with a main action that it has at most once",
        ),
        If(
            wants_more,
            cheapest(
                tile.rarest_in_market <= 1,
                "the cheapest tile with a main action that the market shows once",
            ),
        ),
        If(wants_more, cheapest(1, "the cheapest tile")),
        If(wants_more, Use("another tile")),
        Use("after taking tiles"),
        Do("refill_market"),
    ]


RULES = [
    Rule(
        "develop",
        "It takes up to two tiles for nothing, each time the rightmost: one with a main action "
        "that its queue shows at most once; one with a main action that the market shows once; "
        "any one.",
        _take_tiles(2),
    ),
    Rule("take one tile", "A Develop that stops at one tile, as some cards ask.", _take_tiles(1)),
    Rule(
        "keep the tile",
        "The tiles join the front of its queue, in the order taken.",
        [Say("takes {tile}", "{tile}"), Do("take_tile")],
    ),
    Rule("another tile", "If its three steps give one tile, it has only that.", []),
    Rule("after taking tiles", "Nothing comes before the refill, but for a card.", []),
]
