"""The map: cities, sites, links and what joins them."""

from collections.abc import Iterator

from nucleum.rules.fixed import RED_SURCHARGE, TOP_COAL_PRICE
from nucleum.rules.ruleset import Ruleset
from nucleum.rules.terms import WILD
from nucleum.wording.glossary.term import Term, term


def terms(ruleset: Ruleset) -> Iterator[Term]:
    cities = ruleset.map.cities
    yield term(
        "city",
        "City",
        """A city has sites for Buildings, and may have sites for Mines and a power plant. Its
        colour matters for railway matches and for some Contracts.""",
        *(
            f"{c.name} is wild: it matches all colours, and counts as none for Contracts."
            for c in cities
            if c.color is WILD
        ),
        *(
            f"Buildings in {c.name} score {c.vp_multiplier} times their VP."
            for c in cities
            if c.vp_multiplier != 1
        ),
    )
    yield term(
        "urban_site",
        "Urban site",
        """The place for one Building, which must share an icon with it. Where a city has an empty
        site with a single icon that fits, you may not use its sites with two icons. A red site
        takes any Building, and that restriction ignores it.""",
    )
    yield term(
        "red",
        "Red space",
        f"""A red site or railway space costs {RED_SURCHARGE} Thaler more. An action's Thaler
        discount covers that too, but nothing lowers it for a railway.""",
    )
    yield term("rubble", "Rubble", "It blocks a site for the whole game.")
    yield term(
        "link",
        "Link and line",
        """A link is a row of railway spaces between two cities. Once every space has a tile, it
        is a line, shared by all who own a tile in it. Coal, Uranium and electricity travel along
        any lines, whoever owns them. Two places are joined if lines lead from one to the other,
        or if they are in the same city.""",
    )
    yield term(
        "network",
        "Network",
        """You may build only in cities of your networks. A city is yours if it holds one of your
        Structures, or if one of your railways touches it or reaches it over tiles without a gap.
        Your cities form one network where lines that you share connect them; a rival's line does
        not. While you have no network, you may build anywhere.""",
    )
    yield term(
        "building",
        "Building",
        """Urbanize puts a Building on the map, and Energize powers it. It needs so much
        electricity, once. Only then does it give its reward, and count for VP at the end. Its
        type is Residence, Factory or Laboratory.""",
    )
    for key, reward in (
        ("residence", "Worker income"),
        ("factory", "Thaler income"),
        ("laboratory", "a Technology"),
    ):
        yield term(key, key.title(), f"A type of Building. Energizing one usually gives {reward}.")
    yield term(
        "government",
        "Government Building",
        """A Building with the Government icon beside that of its type. It counts as both, for
        sites and for Contracts. Where its VP are "for each of its type in its network", count all
        Buildings of that type in your network that holds it: itself, rivals' and Neutral ones,
        energized or not.""",
    )
    yield term(
        "neutral",
        "Neutral Building",
        """A Building that belongs to nobody. Whoever energizes it first gets its Achievements and
        its reward, but it never becomes theirs.""",
    )
    yield term(
        "structure", "Structure", "Any of your Buildings, Mines and Turbines that is on the map."
    )
    yield term(
        "mine",
        "Mine",
        """It holds your Uranium. When you build one, you gain a cube for each Uranium Mine that
        you then have on the map, plus the bonus of its site.""",
    )
    yield term(
        "turbine",
        "Turbine",
        """It stands in a power plant, which can then burn one more Uranium. Each of your Turbines
        also has a lasting effect, which works at every plant.""",
    )
    yield term(
        "plant",
        "Power plant",
        """Each Energize uses one plant, and anyone may use any. Every plant burns coal. Only one
        with a Nucleum burns Uranium.""",
    )
    yield term(
        "nucleum",
        "Nucleum",
        """The reactor that lets a plant burn Uranium. The first Milestone marker in a segment
        with a Nucleum frees it: that player must put it in a plant with an empty Nucleum space,
        anywhere on the map, and gains that plant's bonus.""",
    )
    yield term(
        "coal",
        "Coal",
        f"""Fuel worth 1 electricity, bought during an Energize and never kept. It comes from an
        area with an entry city that is joined to the plant. Each coal costs the price of the area's
        cheapest wagon. A wagon at 1 Thaler then turns into one at 2, and one at 2 leaves the game.
        Without wagons, coal costs {TOP_COAL_PRICE}. Prices never fall again.""",
    )
