"""The Baron's Place a Boat action."""

from nucleum.baron.common import forfeit
from nucleum.rules.baron import ByCard, Do, Fewest, Pay, Pick, Require, Rule, Say, Use, baron, lane

RULES = [
    Rule("price of a Boat", "1 Thaler beside a Boat of the player's, else nothing.", lane.players),
    Rule(
        "boat",
        "Of the lanes without a Boat of its own it finds those with the fewest, and takes one that "
        "it can pay for, by the Logic card.",
        [
            Pick(
                "lane",
                [
                    Require(~lane.own & baron.boats_left, "it has no Boat or no lane left"),
                    Fewest(lane.boats),
                    Require(
                        baron.thaler >= Use("price of a Boat"),
                        "it has no Thaler to join the player's Boat",
                    ),
                    ByCard("the Logic card asks for the {tiebreak} lane number"),
                ],
                "the lane has the fewest Boats",
                otherwise=forfeit("Place a Boat", "{lane}"),
            ),
            Say("places a Boat on {lane} for {amount} Thaler", "{lane}", Use("price of a Boat")),
            Do("place_boat"),
            Pay("boat", Use("price of a Boat")),
        ],
    ),
]
