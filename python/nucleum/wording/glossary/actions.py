"""The five main actions, Contracts and Technologies."""

from collections.abc import Iterator

from nucleum.rules.fixed import ELECTRICITY_PER_URANIUM, SECOND_TILE_FEE
from nucleum.rules.ruleset import Ruleset
from nucleum.wording.glossary.term import Term, term


def terms(ruleset: Ruleset) -> Iterator[Term]:
    prices = ", ".join(map(str, ruleset.side_board.market_prices))
    yield term(
        "urbanize",
        "Urbanize",
        """Pay the Thaler for any Building that is still on your player board, and put it on an
        empty urban site in one of your networks.""",
    )
    yield term(
        "industrialize",
        "Industrialize",
        """Pay a row's Workers, and put that row's Mine or Turbine on an empty site of its kind in
        one of your networks. Rows may be built in any order. Once both pieces of a row are built,
        you gain its pair reward.""",
        "Uranium that the half itself gives comes after all of that."
        * ruleset.readings.uranium_at_the_end,
    )
    yield term(
        "develop",
        "Develop",
        f"""Buy a tile from the market for your pool. You may buy a second, for its price and
        {SECOND_TILE_FEE} Thaler more. Prices go by position: {prices}. Only afterwards do the
        other tiles slide to the cheap end, and new ones are drawn.""",
    )
    yield term(
        "contract",
        "Contract action",
        """Move one of the offer's Contracts, Silver or Gold, to an empty Contract space of yours,
        and gain that space's reward, or twice that with a double reward. A new one is drawn for the
        offer. A Contract leaves its space only when you fulfill it.""",
    )
    yield term(
        "energize",
        "Energize",
        f"""Choose an unenergized Building, yours or Neutral, and a plant that is joined to it.
        Neither has to be in your network. Make at least the electricity that it needs: 1 for each
        coal, {ELECTRICITY_PER_URANIUM} for each Uranium, and any bonus of the half, your Turbines
        and your Technologies. What is left over is lost. Pay first. You then gain as many
        Achievements as the Building needs electricity, and its reward.""",
    )
    yield term(
        "burning",
        "Burning Uranium",
        """The plant must have a Nucleum, and the cubes must come from your Mines that are joined
        to it. It burns 1 Uranium, and 1 more for each of your Turbines in it. Each cube beyond that
        uses a rival's Turbine there, for a fee of 1 Thaler to that rival.""",
    )
    yield term(
        "subsidize",
        "Subsidize",
        "Any half that is no main action. It simply gives what it shows, such as income steps.",
    )
    yield term(
        "discount",
        "Discount",
        """So much off an action's whole cost, down to 0, and adds to other discounts. What you do
        not use is lost. In an Energize, a half's discount covers coal or fees.""",
    )
    yield term(
        "fulfill",
        "Fulfilling a Contract",
        """Once in a turn in which you play a tile, you may fulfill a Contract on your spaces or a
        Purple one. You must have at least what it needs, counting only your own things, and you
        give none of it up. Buildings count whether energized or not, unless it says so. "Action
        tiles" are those in your pool and slots. You gain its reward, and its space is free again.
        Everyone starts with one Initial Contract.""",
    )
    yield term(
        "purple",
        "Purple Contract",
        """It is open to all and is never taken to a space. The first to fulfill it gets it, and it
        is not replaced.""",
    )
    yield term(
        "technology",
        "Technology",
        """A Technology reward of level n unlocks one of your Experiment's Technologies of level n
        or lower, or gives n VP instead. You choose at once. One that says "at once" is used now or
        never; an action from it is paid for as usual. One that gives VP at the end is a goal, and
        pays only for the highest amount that you reach. All others last, but do not trigger on
        the very event that unlocked them.""",
    )
