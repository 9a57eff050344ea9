"""How much of everything each seat of a generated position gets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from nucleum.rules import counts
from nucleum.rules.content import Contract
from nucleum.rules.ruleset import Ruleset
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
    """The chance that a Building is."""
    below_flag: int
    """VP that the seat lacks."""
    full_income: float
    """The chance that an income marker is at the end of its track."""
    markers: int
    favorite: counts.Count | None = None
    """Pieces go where this counts them, as far as there is room."""


# The amounts that decide a count. A count that is not listed is left to chance.
_AMOUNTS: dict[type, tuple[str, ...]] = {
    counts.Buildings: ("buildings",),
    counts.Structures: ("buildings",),
    counts.Colors: ("buildings",),
    counts.Mines: ("mines",),
    counts.Turbines: ("turbines",),
    counts.Railways: ("railways",),
    counts.ActionTiles: ("tiles",),
    counts.Achievements: ("achievements",),
    counts.Uranium: ("uranium",),
    counts.FulfilledContracts: ("fulfilled",),
}


def make_plans(
    ruleset: Ruleset, random: Random, active: int, theme: Theme, focus: Contract | None
) -> list[Plan]:
    def leaning(plan: Plan, choices: Mapping[str, Sequence[Any]]) -> Plan:
        return replace(plan, **{name: random.choice(values) for name, values in choices.items()})

    plans = [leaning(_any_plan(ruleset, random), theme.everyone) for _ in range(ruleset.seats)]
    plans[active] = leaning(plans[active], theme.active)
    if focus is not None:
        plans[active] = _aimed_at(plans[active], focus.needs, ruleset, random)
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
    )


def _aimed_at(plan: Plan, needs: counts.AtLeast, ruleset: Ruleset, random: Random) -> Plan:
    """Just at the requirement, or one short of it, so that both sides of it are compared."""
    count, amount = needs.count, max(0, needs.amount - (random.random() < 0.2))
    amounts: dict[str, Any] = dict.fromkeys(_AMOUNTS.get(type(count), ()), amount)
    plan = replace(plan, favorite=count, **amounts)
    if isinstance(count, counts.Buildings) and count.energized:
        return replace(plan, energized=1)
    if isinstance(count, counts.Uranium):
        return replace(plan, mines=len(ruleset.player_board.rows))
    if isinstance(count, counts.LargestNetwork):
        return replace(plan, railways=2 * amount)
    return plan
