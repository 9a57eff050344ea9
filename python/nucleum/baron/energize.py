"""The Baron's Energize action. It counts no electricity: a source of fuel is enough."""

from nucleum.baron.common import BY_CITY_NUMBER, forfeit
from nucleum.rules.baron import (
    Body,
    ByLot,
    Count,
    Do,
    Fewest,
    Gain,
    If,
    Joined,
    Most,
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
    area,
    baron,
    building,
    city,
    industry,
    plant,
    site,
)

_GOVERNMENT = site.own & site.building_is(building.has_icon("government"))
_NEED = site.building_is(building.need)
_NO_TARGET = forfeit("Energize", "no Building is joined to a power plant with fuel")


def energize_one(among: Value, otherwise: Body) -> Pick:
    """Energizes the Building that it prefers among those on these sites that a plant can supply."""
    powered = ~site.energized & among & site.city_is(Joined(Use("has fuel")))
    steps: list[Node] = [Require(powered), Use("Building to energize")]
    return Pick("site", steps, "the only Building in reach", Use("supply the Building"), otherwise)


RULES = [
    Rule("price of Energize", "In Thaler. Coal and Turbines cost it nothing.", 1),
    Rule(
        "energize",
        "It energizes a Building of its own or a Neutral one, and then pays.",
        [
            If(baron.thaler < Use("price of Energize"), forfeit("Energize", "it has no Thaler")),
            Use("free_energize"),
            Pay("energize", Use("price of Energize")),
        ],
    ),
    Rule(
        "free_energize",
        "An Energize without its price.",
        energize_one(site.own | site.neutral, _NO_TARGET),
    ),
    Rule(
        "has fuel",
        "The plant reaches a coal area, or a Mine of the Baron's, with or without a Nucleum.",
        plant.reaches_coal | plant.reaches_own_mine,
    ),
    Rule(
        "Building to energize",
        "Its own Government Building; its own with the lowest requirement; a Neutral one. Then "
        "the Logic card's city, and there the lowest requirement.",
        [
            Prefer(_GOVERNMENT, "its own Government Building comes first"),
            Prefer(site.own, "its own Building comes before a Neutral one"),
            Fewest(
                If(site.own & ~_GOVERNMENT, _NEED, 0),
                "its own Building with the lowest requirement",
            ),
            BY_CITY_NUMBER,
            Fewest(
                _NEED * 100 + site.order,
                "[{why}, then ]the first with the lowest requirement in that city",
            ),
        ],
    ),
    Rule(
        "supply the Building",
        "It picks a plant, flips the Building without its benefit, and scores. If the plant "
        "reaches coal, it imports one for each level of the Building, or one for a Neutral one.",
        [
            Pick("plant", [Require(plant.joined_to_site & Use("has fuel")), Use("plant to use")]),
            Say(
                "energizes {building} on {site} from {plant} for {amount} VP",
                "{site}[; for the plant, {plant}]",
                Use("VP of a plant"),
            ),
            Do("flip"),
            Gain("energize", vp=Use("VP of a plant")),
            If(
                plant.reaches_coal, Next(["import_coal"], times=If(site.neutral, 1, building.level))
            ),
        ],
    ),
    Rule(
        "plant to use",
        "One in its own network; the one that scores most; the Logic card's.",
        [
            Prefer(plant.city_is(city.in_network), "it is in its network"),
            Most(Use("VP of a plant"), "it scores most"),
            BY_CITY_NUMBER,
        ],
    ),
    Rule(
        "VP of a plant",
        "1 for each of its Turbines in its network that holds the plant. With a Nucleum, its Mines "
        "score too, and 1 for each Coal Mine in that network.",
        Count("industry", industry.own & industry.with_plant & industry.turbine)
        + If(
            plant.has_nucleum,
            Use("VP of its Mines")
            + Count("industry", industry.own & industry.with_plant & industry.coal_mine),
            0,
        ),
    ),
    Rule(
        "VP of its Mines",
        "1 for each in its network that holds the plant.",
        Count("industry", industry.own & industry.with_plant & industry.mine),
    ),
    Rule(
        "import_coal",
        "It imports the cheapest coal, from the area with the most wagons at that price.",
        Pick(
            "area",
            [
                Require(area.reached & (area.wagons_at_1 | area.wagons_at_2)),
                Most(area.wagons_at_1),
                Most(If(area.wagons_at_1, 0, area.wagons_at_2)),
                ByLot("by lot"),
            ],
            "the most wagons at the lowest price",
            then=[Do("import_coal"), Say("imports 1 coal from {area}", "{area}")],
        ),
    ),
]
