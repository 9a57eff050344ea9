"""What a comparison should exercise, derived from the ruleset and the table of actions."""

from collections.abc import Iterator
from typing import TypeAlias, get_args

from nucleum.catalog import Edition
from nucleum.oracle.state import EndCondition
from nucleum.rules.abilities import Ability, Goal, Modifier, When
from nucleum.rules.effects import Effect, TakeTile
from nucleum.rules.inventory import all_effects
from nucleum.rules.ruleset import Ruleset

Item: TypeAlias = tuple[str, str]
"""A category and a name, as the oracle's observer is told them."""

_CATEGORIES = {When: "trigger", Modifier: "modifier", Goal: "goal"}


def expected(edition: Edition) -> Iterator[Item]:
    """Everything that can come into play in this edition."""
    ruleset = edition.ruleset
    yield from (("action", action.kind) for action in edition.table.actions)
    yield from (("unlock", t.name) for e in ruleset.experiments for t in e.technologies)
    yield from ((_CATEGORIES.get(type(p), "immediate"), name) for name, p in _powers(ruleset))
    yield from (("contract", contract.name) for contract in ruleset.contracts)
    yield from (("end_condition", name) for name in get_args(EndCondition))
    yield from (("ending", phase) for phase in ("over", "truncated"))
    if any(len(link.spaces) > 1 for link in ruleset.map.links):
        yield "out_of_turn", "do"
    if any(isinstance(e, TakeTile) and e.railway for e in all_effects(ruleset).values()):
        yield "nested", "railway"
    if any(site.piece == "turbine" and not site.rubble for site in ruleset.map.industry_sites):
        yield "fee", "turbine"


def _powers(ruleset: Ruleset) -> Iterator[tuple[str, Effect | Ability]]:
    for experiment in ruleset.experiments:
        yield from ((technology.name, technology.effect) for technology in experiment.technologies)
        if any(row.turbine is None for row in ruleset.player_board.rows):
            yield f"turbine {experiment.name}", experiment.turbine
    for number, row in enumerate(ruleset.player_board.rows, 1):
        if row.turbine is not None:
            yield f"turbine {number}", row.turbine
