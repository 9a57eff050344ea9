"""The Baron's Urbanize action, and the Parks."""

from nucleum.baron.common import BY_CITY_NUMBER, IN_REACH, forfeit
from nucleum.rules.baron import (
    ByCard,
    ByLot,
    Count,
    Do,
    If,
    Joined,
    Next,
    Node,
    Pay,
    Pick,
    Prefer,
    Require,
    Rule,
    Say,
    Use,
    Value,
    baron,
    building,
    city,
    plant,
    site,
)

_FITS = site.empty & (site.suits_building | site.red)
_IN_REACH = _FITS & site.city_is(IN_REACH)

CAN_BE_BUILT = Require(Use("top Buildings") & Count("site", _IN_REACH))
NOTHING_FITS = forfeit("Urbanize", "no top Building has a site in its networks")


def _build(among: Value) -> list[Node]:
    return [
        Pick(
            "site",
            [Require(among), Use("city to build in"), Use("site in the city")],
            "no other city has a site",
        ),
        Say("builds {building} on {site}", "{building}; {site}"),
        Do("build"),
        Use("after building"),
    ]


RULES = [
    Rule("price of Urbanize", "In Thaler, on a red site too.", 1),
    Rule(
        "urbanize",
        "It builds the top Building of a stack in one of its networks, and then pays.",
        [
            If(baron.thaler < Use("price of Urbanize"), forfeit("Urbanize", "it has no Thaler")),
            Use("pick a Building"),
            *_build(_IN_REACH),
            Pay("urbanize", Use("price of Urbanize")),
            Use("after Urbanize"),
        ],
    ),
    Rule(
        "top Buildings",
        "Each type is a stack, with level I on top, then II, IV and III.",
        building.on_top("I", "II", "IV", "III"),
    ),
    Rule(
        "pick a Building",
        "It takes the Logic card's first type whose top Building has a site.",
        [
            Do("draw_logic_card"),
            Pick(
                "building",
                [CAN_BE_BUILT, ByCard()],
                "the Logic card's first type that fits",
                otherwise=NOTHING_FITS,
            ),
        ],
    ),
    Rule(
        "city to build in",
        "A city that is joined to a plant, best with a Nucleum; Praha; one without a Building of "
        "its own; the Logic card's.",
        [
            Prefer(site.city_is(Joined()), "the city is joined to a power plant"),
            Prefer(site.city_is(Joined(plant.has_nucleum)), "the city is joined to a Nucleum"),
            Prefer(site.city_is(city.named("Praha")), "it prefers Praha"),
            Prefer(site.city_is(~city.has_own_building), "it has no Building in that city yet"),
            BY_CITY_NUMBER,
        ],
    ),
    Rule(
        "site in the city",
        "One icon goes before two, and two before red.",
        [Prefer(site.one_icon), Prefer(~site.red)],
    ),
    Rule("after building", "Nothing follows a Building or a Park, but for a card.", []),
    Rule("after Urbanize", "Nothing follows the payment, but for a card.", []),
    Rule(
        "park",
        "It builds the top Park for nothing, in any city.",
        [
            Pick(
                "building",
                [Require(building.top_park & Count("site", _FITS))],
                "the top Park",
                otherwise=forfeit("the Park", "it has none left, or no site for it"),
            ),
            *_build(_FITS),
            Next(["next_park"]),
        ],
    ),
    Rule(
        "next_park",
        "The Parks are a shuffled stack, of which only the top is known.",
        Pick(
            "building",
            [
                Require(building.unbuilt & building.of_experiment & building.has_icon("park")),
                ByLot(),
            ],
            then=[Do("reveal_park"), Say("has {building} on top of its Parks")],
        ),
    ),
]
