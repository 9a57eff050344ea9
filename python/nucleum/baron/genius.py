"""The Genius's Patron card, and its four Specializations."""

from nucleum.baron.setup import SHUFFLE_QUEUE
from nucleum.baron.urbanize import CAN_BE_BUILT, NOTHING_FITS
from nucleum.rules.baron import (
    BaronCard,
    Body,
    ByCard,
    ByLot,
    Do,
    Enqueue,
    Fewest,
    Gain,
    If,
    Most,
    Next,
    Pick,
    Require,
    Rule,
    Say,
    Use,
    building,
    contract,
    site,
    specialization,
    tile,
)

GENIUS = BaronCard(
    "Genius",
    [
        Rule("further setup", "It draws a Specialization.", Next(["specialize"])),
        Rule(
            "recharge",
            "Afterwards it draws another Specialization.",
            [Use("recharge"), Next(["specialize"])],
        ),
        Rule(
            "specialize",
            "It draws one of the Specializations that it lacks.",
            Pick(
                "specialization",
                [Require(~specialization.held), ByLot()],
                then=[
                    Do("specialize"),
                    Say("draws the Specialization {specialization}", "the Genius"),
                    Use("when a Specialization is drawn"),
                ],
            ),
        ),
        Rule("when a Specialization is drawn", "Nothing happens, unless that card says so.", []),
        Rule(
            "top Buildings",
            "Level I is on top, then IV, II and III.",
            building.on_top("I", "IV", "II", "III"),
        ),
        Rule(
            "pick a Building",
            "It takes the type that it has fewest of, and the Logic card breaks a tie.",
            Pick(
                "building",
                [
                    CAN_BE_BUILT,
                    Fewest(building.built_of_type),
                    ByCard("the Logic card's first of the types it has fewest of"),
                ],
                "the type it has fewest of",
                otherwise=NOTHING_FITS,
            ),
        ),
    ],
    experiment="K",
)


def _specialization(name: str, *rules: Rule, at_once: tuple[str, Body] | None = None) -> BaronCard:
    if at_once:
        drawn, (text, body) = "when a Specialization is drawn", at_once
        rules += (Rule(drawn, text, If(specialization.named(name), body, Use(drawn))),)
    return BaronCard(name, rules, specialization=name)


SPECIALIZATIONS = [
    _specialization(
        "Development",
        Rule(
            "after taking tiles",
            "Before the refill, the market's rightmost tile leaves the game.",
            [
                Use("after taking tiles"),
                Pick(
                    "tile",
                    [Require(tile.in_market), Most(tile.slot)],
                    then=[Say("boxes {tile}", "the Development Specialization"), Do("box_tile")],
                ),
            ],
        ),
        at_once=(
            "K's two special tiles are shuffled into the tiles before the stopblock.",
            [Enqueue(tile.named("XK1", "XK2")), SHUFFLE_QUEUE],
        ),
    ),
    _specialization(
        "Industrialization",
        Rule("price of Industrialize", "It is free.", 0),
        at_once=(
            "It gains 2 Workers.",
            Gain("patron", "the Industrialization Specialization", workers=2),
        ),
    ),
    _specialization(
        "Urbanization",
        Rule(
            "after Urbanize",
            "A Residence gives 1 Worker, a Factory 1 Thaler, a Laboratory 2 VP; a red site 2 VP.",
            Gain(
                "patron",
                "the Urbanization Specialization",
                thaler=building.of_type("factory"),
                workers=building.of_type("residence"),
                vp=(building.of_type("laboratory") + site.red) * 2,
            ),
        ),
    ),
    _specialization(
        "Contracts",
        Rule("wants Gold", "From the start.", 1),
        Rule(
            "worth of a Contract",
            "Each Technology level counts twice.",
            contract.vp + contract.technology * 2,
        ),
    ),
]
