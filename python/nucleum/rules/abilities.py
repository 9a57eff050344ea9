"""Abilities: what a Technology or a Turbine does for the rest of the game."""

from collections import abc
from typing import Annotated, TypeAlias

from nucleum.rules.about import About, about_fields
from nucleum.rules.counts import Count
from nucleum.rules.declaration import Amount, Declaration
from nucleum.rules.effects import Effect
from nucleum.rules.terms import Event

_FUELLED = {"mines": (2, 4), "uranium": (4, 10), "railways": (8, 11), "energized": (0,)}
_FULL_INCOME = {"full_income": (0.9,)}


class When(Declaration, frozen=True):
    """Resolve an effect each time that the event happens."""

    event: Event
    effect: Effect


ABOUT_EVENTS = {
    Event.URBANIZED: About("an Urbanize", "urbanize"),
    Event.URBANIZED_ON_RED: About("an Urbanize on a red site", "urbanize"),
    Event.ROW_CLEARED: About(
        "building the last Building of a level", "urbanize", {"rows_nearly_cleared": (True,)}
    ),
    Event.MINE_OR_TURBINE_BUILT: About("building a Mine or Turbine", "industrialize"),
    Event.INDUSTRIALIZED: About("an Industrialize", "industrialize"),
    Event.INDUSTRIALIZED_ON_RED: About("an Industrialize on a red site", "industrialize"),
    Event.ENERGIZED: About("an Energize", "energize"),
    Event.CONTRACT_TAKEN: About("taking a Contract", "contract"),
    Event.CONTRACT_FULFILLED: About("fulfilling a Contract", "contract"),
    Event.GOLD_CONTRACT_FULFILLED: About("fulfilling a Gold Contract", "contract"),
    Event.RAILWAY_PLACED: About("placing a railway", "railway"),
    Event.RAILWAY_PLACED_ON_RED: About("placing a railway on a red space", "railway"),
    Event.UNLOCKED: About("unlocking a Technology", None),
    Event.AFTER_ENERGIZE: About("an Energize and its rewards", "energize"),
    Event.AFTER_INDUSTRIALIZE: About("an Industrialize and its rewards", "industrialize"),
    Event.AFTER_FULFILLING: About("fulfilling a Contract and its rewards", "contract"),
}
"""Each event's words, which follow "after", and how a test brings it about."""


class Modifier(Declaration, frozen=True, kw_only=True):
    """Lasting changes to the rules. Amounts from several sources add up.

    `ABOUT_MODIFIERS[name].words` says what a field does.
    """

    urbanize_discount: Annotated[Amount, About("{} Thaler off Urbanize", "urbanize")] = 0
    urbanize_anywhere: Annotated[bool, About("Urbanize outside own networks", "urbanize")] = False
    electricity: Annotated[Amount, About("+{} electricity", "energize")] = 0
    coal_discount: Annotated[Amount, About("{} Thaler off coal", "energize")] = 0
    electricity_per_uranium: Annotated[
        Amount, About("+{} electricity for each Uranium", "energize", _FUELLED)
    ] = 0
    virtual_turbines: Annotated[
        Amount, About("each plant with a Nucleum burns {} more Uranium", "energize", _FUELLED)
    ] = 0
    """The further cubes cost no fee."""
    energize_anywhere: Annotated[bool, About("fuel and electricity need no lines", "energize")] = (
        False
    )
    wild_railways: Annotated[bool, About("own railways match any colour", "railway")] = False
    railway_contract: Annotated[bool, About("fulfill a Contract in a railway turn", "railway")] = (
        False
    )
    """A Contract may be fulfilled around the matches of an own railway."""
    second_reward: Annotated[
        bool, About("taking a Contract also pays another space's reward", "contract")
    ] = False
    industrialize_anywhere: Annotated[
        bool, About("Industrialize outside own networks", "industrialize")
    ] = False
    worker_discount: Annotated[Amount, About("{} Worker off Industrialize", "industrialize")] = 0
    develop_discount: Annotated[Amount, About("{} Thaler off Develop", "develop")] = 0
    extension: Annotated[
        bool,
        About("a fifth Mine and Turbine", "industrialize", {"mines": (0, 3), "turbines": (0, 3)}),
    ] = False
    flat_coal_price: Annotated[bool, About("every coal costs 1 Thaler", "energize")] = False
    enrich: Annotated[
        bool,
        About(
            "turn Workers into Uranium before an Energize",
            "energize",
            _FUELLED | {"uranium": (0, 2)},
        ),
    ] = False
    two_buildings: Annotated[
        bool, About("one Energize can power two Buildings", "energize", _FUELLED, action="power")
    ] = False
    copy_turbine: Annotated[
        bool, About("copy an opponent's own Turbine effect", "energize", own_turbines=True)
    ] = False
    energize_new_buildings: Annotated[
        bool, About("Energize a Building right after building it", "urbanize")
    ] = False
    stacked_contracts: Annotated[bool, About("a Contract space holds two", "contract")] = False
    easier_contracts: Annotated[
        Amount,
        About("Contracts that are not Purple need {} less", "contract", short_of_contract=True),
    ] = 0
    """No requirement falls below 1."""
    shared_railways: Annotated[bool, About("every railway counts for own networks", "urbanize")] = (
        False
    )
    next_tier: Annotated[
        bool,
        About(
            "a Milestone marker may go to the next tier",
            "recharge",
            {"markers": (0, 1), "achievements": (1, 4, 8)},
        ),
    ] = False
    """A Recharge's marker may go to the lowest space of the next tier."""
    constant_potential: Annotated[
        Amount, About("{} more slots count as filled for income", "recharge")
    ] = 0
    double_single_steps: Annotated[bool, About("a single income step counts twice", "income")] = (
        False
    )
    overflow_bonus: Annotated[
        Amount, About("+{} VP for passing the end of an income track", "income", _FULL_INCOME)
    ] = 0
    special_vp: Annotated[
        bool,
        About(
            "VP for passing the end of an income track are kept off the track",
            "income",
            _FULL_INCOME,
        ),
    ] = False
    technology_points: Annotated[
        bool, About("Technology rewards become points, which buy one Technology a turn", None)
    ] = False
    espionage: Annotated[
        bool, About("builds Neutral Buildings, with a Presence marker", "urbanize")
    ] = False
    """Only as an Experiment's own ability: its Buildings are Neutral, with a Presence marker."""
    move_discount: Annotated[
        Amount, About("{} Thaler off moving the Presence marker", None, action="move")
    ] = 0


ABOUT_MODIFIERS = about_fields(Modifier)
"""Each field of `Modifier`, by name, with its words and how a test brings it into play."""


class Goal(Declaration, frozen=True):
    """Final VP for the highest threshold that the count reaches."""

    count: Count
    thresholds: abc.Sequence[Amount]
    vp: abc.Sequence[Amount] = (4, 10, 21)


Ability: TypeAlias = When | Modifier | Goal
Abilities: TypeAlias = Ability | abc.Sequence[Ability]


def each_ability(power: Effect | Abilities | None) -> abc.Sequence[Ability]:
    """The abilities in a Technology's or Turbine's declaration; none in an immediate effect."""
    if isinstance(power, Ability):
        return (power,)
    return power if isinstance(power, abc.Sequence) else ()


def modifiers_in(*powers: Effect | Abilities | None) -> set[str]:
    """The names of the fields of `Modifier` that any of these powers sets."""
    found = (a for power in powers for a in each_ability(power) if isinstance(a, Modifier))
    return {name for modifier in found for name in ABOUT_MODIFIERS if getattr(modifier, name)}
