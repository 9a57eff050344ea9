"""The Baron's Patron cards, one for each Experiment of Energy Research Institute but J and K."""

from nucleum.baron.energize import energize_one
from nucleum.baron.setup import unbox
from nucleum.rules.baron import (
    BaronCard,
    Count,
    Do,
    FirstOf,
    Gain,
    If,
    Most,
    Next,
    Node,
    Pick,
    Prefer,
    Require,
    Rule,
    Say,
    Use,
    city,
    industry,
    site,
    space,
    tile,
)

_MARKETING: list[Node] = [Do("count_as_action"), Next(["marketeer_contract"]), Use("take one tile")]

MARKETEER = BaronCard(
    "Marketeer",
    [
        Rule("develop", "It takes one tile, then a Contract and 2 VP.", _MARKETING),
        Rule("contract", "The same as its Develop, however many Contracts it has.", _MARKETING),
        Rule(
            "marketeer_contract",
            "The second part of either action.",
            [Use("take a Contract"), Gain("patron", "the Marketeer", vp=2)],
        ),
    ],
    experiment="G",
)

_START: list[Node] = [Do("industrialize_special"), Say("starts on {industry}", "the Chief Miner")]
_AT_THE_NUCLEUM = industry.city_is(city.has_nucleum & ~city.has_printed_nucleum)

CHIEF_MINER = BaronCard(
    "Chief Miner",
    [
        Rule(
            "further setup",
            "Its special Turbine goes to the starting Nucleum, and its special Mine replaces the "
            "first Mining Rubble.",
            [
                Pick(
                    "industry",
                    [Require(industry.turbine & industry.empty & ~industry.red & _AT_THE_NUCLEUM)],
                    then=_START,
                ),
                Pick(
                    "industry",
                    [
                        FirstOf(
                            [Prefer(industry.first_rubble), Prefer(industry.mine & industry.empty)]
                        )
                    ],
                    then=_START,
                ),
            ],
        ),
        Rule(
            "railway turn",
            "With each railway it takes the market's rightmost tile.",
            [
                Use("railway turn"),
                Pick(
                    "tile",
                    [Require(tile.in_market), Most(tile.slot)],
                    then=[
                        Say("takes {tile}", "the Chief Miner takes the rightmost tile"),
                        Do("take_tile"),
                        Do("refill_market"),
                    ],
                ),
            ],
        ),
        Rule(
            "VP of its Mines",
            "2 for each on the map.",
            Count("industry", industry.own & industry.mine) * 2,
        ),
    ],
    experiment="H",
)

_EXTRA = tile.in_queue & tile.advanced

GOVERNOR = BaronCard(
    "Madame Governor",
    [
        Rule(
            "unbox_tile",
            "One of its two extra tiles shows Industrialize.",
            If(
                Count("tile", _EXTRA) & ~Count("tile", _EXTRA & tile.shows("industrialize")),
                unbox(
                    tile.shows("industrialize"), "the Governor starts with another Industrialize"
                ),
                Use("unbox_tile"),
            ),
        ),
        Rule("industrializes anywhere", "If its networks have no site, any city will do.", 1),
        Rule("marker's stride", "The spaces from its last marker to the next.", 8),
        Rule(
            "marker's reward",
            "9 VP for the top space.",
            If(space.top, Gain("patron", "the Governor has reached the top", vp=9)),
        ),
    ],
    experiment="I",
    government_bonus=True,
)

URBANIST = BaronCard(
    "Urbanist",
    [
        Rule(
            "starting tiles",
            "The Park tile is among them.",
            Use("starting tiles") | tile.named("Park"),
        ),
        Rule("further setup", "Its Parks are a fourth stack.", Next(["next_park"])),
        Rule(
            "city to build in",
            "A red site goes before all else.",
            [Prefer(site.red, "the Urbanist prefers a red site"), Use("city to build in")],
        ),
        Rule(
            "after building",
            "4 VP on a red site.",
            If(site.red, Gain("patron", "the Urbanist built on a red site", vp=4)),
        ),
    ],
    experiment="L",
)

BOOKKEEPER = BaronCard(
    "Master Bookkeeper",
    [
        Rule("Worker income", "1 more.", Use("Worker income") + 1),
        Rule(
            "after Subsidize",
            "It gains 1 VP, and the flag moves back by 1.",
            [
                Gain("patron", "the Master Bookkeeper", vp=1),
                Say("moves the flag back by 1", "the Master Bookkeeper"),
                Do("lower_flag"),
            ],
        ),
    ],
    experiment="M",
)

SCHOLAR = BaronCard(
    "Scholar",
    [
        Rule("after Urbanize", "It tries to energize the new Building.", Next(["energize_new"])),
        Rule(
            "energize_new",
            "That Energize is free. If it is not possible, it takes one tile instead.",
            energize_one(
                site.own & site.is_subject,
                [
                    Say("develops", "the Scholar cannot energize its new Building"),
                    Use("take one tile"),
                ],
            ),
        ),
    ],
    experiment="N",
)
