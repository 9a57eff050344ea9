"""The rules that only some games have. Each is told if the ruleset uses its mechanism."""

from collections.abc import Iterator

from nucleum.editions.catalog import Edition
from nucleum.editions.index import index_of
from nucleum.rules.effects import Gain
from nucleum.rules.fixed import MAX_POTENTIAL_SPENT, MAX_TECHNOLOGY_POINTS, MOVE_COST
from nucleum.rules.inventory import modifiers_in_use
from nucleum.rules.ruleset import Ruleset
from nucleum.rules.terms import PARK
from nucleum.wording.glossary.term import Term, term

_BY_MODIFIER = (
    term(
        "espionage",
        "Presence marker",
        f"""The Buildings of a player with a Presence marker become Neutral when built: they give
        no network, and anyone may energize them. All energized Neutral Buildings on the map count
        as that player's, for Contracts, Milestones and VP. That player may also energize a
        Building that is still on their board, as if it stood in the marker's city, which must
        have an empty urban site; it is later built already energized. The marker is placed in
        the setup. Moving it to any city costs {MOVE_COST} Thaler, in their own turn.""",
    ),
    term(
        "technology_points",
        "Technology points",
        f"""For a player who collects them, a Technology reward of level n is n points, up to
        {MAX_TECHNOLOGY_POINTS} held. Once in each own turn, between actions, that player may
        unlock a Technology for as many points as its level.""",
    ),
    term(
        "special_vp",
        "Special VP",
        """VP that are kept off the track until final scoring. They do not count toward the end
        condition, and cannot be spent.""",
    ),
    term(
        "enrich",
        "Enriching",
        """With this ability, an Energize may turn Workers into cubes on your Mines, one for one,
        as far as there is room. They can be burnt at once.""",
    ),
    term(
        "copy_turbine",
        "Copying a Turbine",
        """With this ability, each Energize also has the effect of one rival's Experiment Turbine,
        if that rival has built it.""",
    ),
    term(
        "two_buildings",
        "Powering two Buildings",
        "With this ability, one plant may power two Buildings at once, for the sum of their needs.",
    ),
    term(
        "stacked_contracts",
        "Stacked Contracts",
        """With this ability, a Contract may go on top of another, for that space's reward again.
        The lower one cannot be fulfilled until the upper one is.""",
    ),
    term(
        "next_tier",
        "The next tier",
        """With this ability and at least 1 Achievement, a Recharge's marker may go on the lowest
        space of the first tier that your Achievements do not reach, if you have none there.""",
    ),
)


def terms(edition: Edition) -> Iterator[Term]:
    ruleset = edition.ruleset
    yield from _of_the_map(ruleset)
    if any(tile.chaining for tile in ruleset.tiles):
        yield term(
            "chaining",
            "Chaining tile",
            """After using it you may play one more tile, though no Chaining tile, in the same turn
            and the same slot. You still fulfill only one Contract. It is never a railway.""",
        )
    if any(PARK in building.icons for building in ruleset.buildings):
        yield term("park", "Park", "A Building with the Park icon beside that of its type.")
    if any(isinstance(e, Gain) and e.potential for e in index_of(edition).effects.values()):
        yield term(
            "potential",
            "Potential tile",
            f"""Spend up to {MAX_POTENTIAL_SPENT} as you Recharge. Each counts as one more filled
            slot for that income, and is then gone.""",
        )
    in_use = modifiers_in_use(ruleset)
    yield from (entry for entry in _BY_MODIFIER if entry.key in in_use)
    if any(experiment.patron for experiment in ruleset.experiments):
        yield term(
            "patron",
            "Patron",
            """Your Experiment's Patron helps you once a game, in a turn of your own, for VP that
            you pay from the track. It does not use up the turn. Use it between actions, unless it
            names the action that it goes with.""",
        )
    if ruleset.setup.highest_bid:
        yield term(
            "auction",
            "Auction",
            f"""It decides who picks an Experiment first. In turn order, bid more VP than the last
            bid, up to {ruleset.setup.highest_bid}, or pass for good. The last one in picks first,
            and then the others from the latest to pass. The first to pass pays nothing. Everyone
            else loses their own last bid in final scoring.""",
        )


def _of_the_map(ruleset: Ruleset) -> Iterator[Term]:
    world = ruleset.map
    if world.lanes:
        yield term(
            "boat",
            "Boat",
            f"""Put one of your {ruleset.setup.boats} Boats on any Shipping lane where you have
            none, for 1 Thaler plus 1 for each Boat already there. Both cities are then in one
            network of yours. Your Boats carry your coal and Uranium, but never electricity.""",
        )
    if ruleset.player_board.extraction_slots:
        yield term(
            "coal_mine",
            "Coal Mine",
            """An Industrialize may take an empty Coal Mine in your networks instead, for 1 Worker,
            who stays there. It is a Structure, and gives no Uranium. Choose an empty slot of your
            Extraction tile for it, and gain the reward of each border with a filled slot. In every
            Energize, each of your Coal Mines that can send fuel to the plant adds 1 electricity
            for free. What counts only "Mines" does not count it.""",
        )
    if any(space.reward for link in world.links for space in link.spaces):
        yield term(
            "finding",
            "Finding",
            "A reward on a railway space. Whoever lays a tile there gains it, before any match.",
        )
