"""How much of everything each seat of a generated position gets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from nucleum.rules import counts
from nucleum.rules.abilities import Goal
from nucleum.rules.content import Contract
from nucleum.rules.fixed import MAX_TECHNOLOGY_POINTS
from nucleum.rules.ruleset import Ruleset
from nucleum.verify.generation.featured import FeaturedPower
from nucleum.verify.generation.themes import Theme


@dataclass(frozen=True)
class Plan:
    """Amounts to aim at. The map and the decks may not have room for them all."""

    buildings: int
    mines: int
    turbines: int
    railways: int
    tiles: int
    fulfilled: int
    achievements: int
    uranium: int
    energized: float
    """The chance that a Building is energized."""
    below_flag: int
    """How many VP the seat lacks to reach the flag."""
    full_income: float
    """The chance that an income marker is at the end of its track."""
    markers: int
    thaler: int
    workers: int
    boats: int
    coal_mines: int
    technology_points: int
    special_vp: int
    patron_used: float = 0.25
    own_turbine: float = 0.5
    """The chance that the Experiment's own Turbine is the first to be built."""
    rows_nearly_cleared: bool = False
    """In place of `buildings`: all but one of each level."""
    favorite: counts.Count | None = None
    """Pieces go where this count sees them, as far as there is room."""


# The amounts that decide a count. A count that is not listed is left to chance.
_AMOUNTS: dict[type, tuple[str, ...]] = {
    counts.Buildings: ("buildings",),
    counts.Structures: ("buildings",),
    counts.CoalMines: ("coal_mines",),
    counts.Boats: ("boats",),
    counts.MinesAndTurbines: ("mines", "turbines"),
    counts.TechnologyPoints: ("technology_points",),
    counts.SpecialVp: ("special_vp",),
    counts.Mines: ("mines",),
    counts.Turbines: ("turbines",),
    counts.Railways: ("railways",),
    counts.ActionTiles: ("tiles",),
    counts.Achievements: ("achievements",),
    counts.Uranium: ("uranium",),
    counts.FulfilledContracts: ("fulfilled",),
}


def make_plans(
    ruleset: Ruleset,
    random: Random,
    active: int,
    theme: Theme,
    focus: Contract | None,
    featured: FeaturedPower | None,
) -> list[Plan]:
    """A plan for each seat. That of `active` is aimed at the Contract and the featured power."""

    def leaning(plan: Plan, choices: Mapping[str, Sequence[Any]]) -> Plan:
        return replace(plan, **{name: random.choice(values) for name, values in choices.items()})

    plans = [leaning(_any_plan(ruleset, random), theme.everyone) for _ in range(ruleset.seats)]
    plans[active] = leaning(plans[active], theme.active)
    needs = featured.needs if featured else []
    if any(need.own_turbines for need in needs):
        plans = [replace(plan, turbines=max(1, plan.turbines), own_turbine=1) for plan in plans]
    plan = plans[active]
    if featured is not None:
        plan = replace(plan, thaler=plan.thaler + 6, workers=plan.workers + 2)
        for need in needs:
            plan = leaning(plan, need.seat)
        if featured.turbine:
            plan = replace(plan, turbines=max(1, plan.turbines), own_turbine=1)
        if featured.patron:
            plan = replace(plan, patron_used=0, below_flag=min(plan.below_flag, 40))
        if isinstance(goal := featured.power, Goal):
            threshold = counts.AtLeast(random.choice(goal.thresholds), goal.count)
            plan = _aimed_at(plan, threshold, ruleset, random)
    if focus is not None:
        # An easier Contract shows only when the seat is short of its requirement.
        eased = focus.needs.amount - any(need.short_of_contract for need in needs)
        plan = _aimed_at(plan, counts.AtLeast(eased, focus.needs.count), ruleset, random)
    plans[active] = plan
    return plans


def _any_plan(ruleset: Ruleset, random: Random) -> Plan:
    rows = len(ruleset.player_board.rows)
    return Plan(
        buildings=random.randint(0, 7),
        mines=random.randint(0, rows),
        turbines=random.randint(0, rows),
        railways=random.randint(0, 11),
        tiles=random.randint(3, 7),
        fulfilled=random.randint(0, 3),
        achievements=random.randint(0, random.choice((3, 12, 45))),
        uranium=random.randint(0, 10),
        energized=random.choice((0.1, 0.3, 0.8)),
        below_flag=random.randint(1, random.choice((4, *[ruleset.setup.flag] * 5))),
        full_income=0.3,
        markers=random.choice((0, 1, 2, 2, 3, 4)),
        thaler=random.randint(0, random.choice((1, 5, 12, 30))),
        workers=random.choice((0, 1, 2, 3, 5, 8, ruleset.setup.total_workers)),
        boats=random.randint(0, ruleset.setup.boats),
        coal_mines=random.choice((0, 0, 1, 1, 2, 3)),
        technology_points=random.choice((0, 1, 2, 3, 5, 8, 12)),
        special_vp=random.randint(0, 20),
    )


def _aimed_at(plan: Plan, needs: counts.AtLeast, ruleset: Ruleset, random: Random) -> Plan:
    """A plan that just meets the requirement, or is one short, so that both sides are compared."""
    count, amount = needs.count, max(0, needs.amount - (random.random() < 0.2))
    pieces = getattr(count, "holding", count)
    fields = _AMOUNTS.get(type(pieces), ())
    if isinstance(count, counts.Cities):
        amount *= count.at_least
    if isinstance(count, counts.TechnologyPoints):
        amount = min(amount, MAX_TECHNOLOGY_POINTS)
    shares = ((amount + index) // len(fields) for index in range(len(fields)))
    amounts: dict[str, Any] = dict(zip(fields, shares, strict=True))
    plan = replace(plan, favorite=count, **amounts)
    if isinstance(pieces, counts.Buildings) and pieces.energized:
        return replace(plan, energized=1)
    if isinstance(count, counts.Uranium):
        return replace(plan, mines=len(ruleset.player_board.rows))
    if isinstance(count, counts.LargestNetwork):
        return replace(plan, railways=2 * amount)
    return plan
