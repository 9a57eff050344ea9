"""What revision 2 changes in the solo game."""

from msgspec.structs import replace

from nucleum.baron.common import BY_CITY_NUMBER
from nucleum.baron.contract import TOPMOST
from nucleum.rules.baron import BaronCard, Fewest, Prefer, Rule, city, contract, plant, rail, site
from nucleum.rules.ruleset import Ruleset

CORRECTIONS = BaronCard(
    "Revision 2",
    [
        Rule(
            "starting site",
            "A black site with one of the Building's icons, and without a Government icon.",
            site.suits_building & ~site.has_icon("government"),
        ),
        Rule(
            "extends its network",
            "The link is empty, the space is next to the network, and the link adds a city to it.",
            rail.link_empty & rail.beside_network & ~rail.within_network,
        ),
        Rule(
            "topmost Contract",
            "The offer is two columns of two, so either upper slot goes before either lower one.",
            [Fewest(contract.row, TOPMOST), Fewest(contract.column, TOPMOST)],
        ),
        Rule(
            "plant to use",
            "One in its own network; the Logic card's.",
            [Prefer(plant.city_is(city.in_network), "it is in its network"), BY_CITY_NUMBER],
        ),
        Rule("price of Subsidize", "Nothing: it pays only where one of its actions says so.", 0),
    ],
)


def revise(ruleset: Ruleset) -> Ruleset:
    """The player picks among all Experiments, with Energy Research Institute too."""
    return replace(ruleset, setup=replace(ruleset.setup, offer=None))
