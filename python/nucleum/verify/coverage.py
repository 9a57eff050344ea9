"""What a comparison should exercise, derived from the ruleset and the table of actions."""

from collections.abc import Iterator
from typing import TypeAlias, get_args

from nucleum.baron.genius import GENIUS
from nucleum.baron.patrons import MARKETEER, SCHOLAR, URBANIST
from nucleum.editions.catalog import Edition
from nucleum.oracle.state import EndCondition
from nucleum.rules.abilities import Abilities, Goal, Modifier, When, each_ability
from nucleum.rules.effects import CopyTechnology, Effect, TakeTile
from nucleum.rules.inventory import all_effects
from nucleum.rules.ruleset import Ruleset
from nucleum.rules.solo import SPECIALIZATIONS, Job, Solo

Item: TypeAlias = tuple[str, str]
"""A category and a name, as the oracle's observer is told them."""

_CATEGORIES = {When: "trigger", Modifier: "modifier", Goal: "goal"}


def expected(edition: Edition) -> set[Item]:
    """Everything that can come into play in this edition."""
    items = set(_at_any_table(edition))
    if solo := edition.ruleset.solo:
        items = (items | set(_of_barons(edition.ruleset, solo))) - set(
            _needing_rivals(edition.ruleset)
        )
    return items


def _of_barons(ruleset: Ruleset, solo: Solo) -> Iterator[Item]:
    chaining = any(tile.chaining for tile in ruleset.tiles)
    occurs = {
        Job.SPECIALIZE: GENIUS.experiment in solo.patrons,
        Job.NEXT_PARK: URBANIST.experiment in solo.patrons,
        Job.PARK: URBANIST.experiment in solo.patrons,
        Job.ENERGIZE_NEW: SCHOLAR.experiment in solo.patrons,
        Job.MARKETEER_CONTRACT: MARKETEER.experiment in solo.patrons,
        Job.FOLLOW: chaining,
        Job.PUT_BACK: chaining,
        Job.BOAT: bool(ruleset.map.lanes),
    }
    yield from (("baron_job", job.name.lower()) for job in Job if occurs.get(job, True))
    yield from (("baron_patron", name) for name in solo.patrons)
    if GENIUS.experiment in solo.patrons:
        yield from (("specialization", name) for name in SPECIALIZATIONS)


def _needing_rivals(ruleset: Ruleset) -> Iterator[Item]:
    """What cannot happen against Barons, who have no Technology or Turbine effect to copy."""
    yield from (("end_condition", "recharges"), ("action", "copy"))
    for name, power in _powers(ruleset):
        if isinstance(power, CopyTechnology):
            yield "immediate", name
        if Modifier(copy_turbine=True) in each_ability(power):
            yield "modifier", name


def _at_any_table(edition: Edition) -> Iterator[Item]:
    ruleset = edition.ruleset
    kinds = {action.kind for action in edition.table.actions}
    if not _rubble_can_tie(ruleset):
        kinds.discard("rubble")
    # A Baron draws lots only between areas that have wagons.
    if sum(area.wagons > 0 for area in ruleset.map.coal_areas) < 2:
        kinds.discard("draw_area")
    yield from (("action", kind) for kind in kinds)
    yield from (("unlock", t.name) for e in ruleset.experiments for t in e.technologies)
    for name, power in _powers(ruleset):
        if isinstance(power, Effect):
            yield "immediate", name
        yield from ((_CATEGORIES[type(a)], name) for a in each_ability(power) if a != Modifier())
    yield from (("patron", e.name) for e in ruleset.experiments if e.patron)
    yield from (("contract", contract.name) for contract in ruleset.contracts)
    yield from (("end_condition", name) for name in get_args(EndCondition))
    yield from (("ending", phase) for phase in ("over", "truncated"))
    if any(len(link.spaces) > 1 for link in ruleset.map.links):
        yield "out_of_turn", "do"
    if any(isinstance(e, TakeTile) and e.railway for e in all_effects(ruleset).values()):
        yield "nested", "railway"
    if any(site.piece == "turbine" and not site.rubble for site in ruleset.map.industry_sites):
        yield "fee", "turbine"
    if ruleset.map.lanes:
        yield "fuel", "boat"
    if ruleset.player_board.extraction_slots:
        yield "fuel", "coal_mine"
    if any(tile.chaining for tile in ruleset.tiles):
        yield "nested", "follower"


def _rubble_can_tie(ruleset: Ruleset) -> bool:
    """Mining Rubble is drawn only between equal sites."""
    cities = {city for card in ruleset.map.setup_cards for city in card.mining_rubble}
    sites = [s for s in ruleset.map.industry_sites if s.piece == "mine" and s.city in cities]
    return len({(site.city, site.bonus, site.red) for site in sites}) < len(sites)


def _powers(ruleset: Ruleset) -> Iterator[tuple[str, Effect | Abilities]]:
    for experiment in ruleset.experiments:
        yield from ((technology.name, technology.effect) for technology in experiment.technologies)
        yield f"ability {experiment.name}", experiment.ability
        if any(row.turbine is None for row in ruleset.player_board.rows):
            yield f"turbine {experiment.name}", experiment.turbine
    for number, row in enumerate(ruleset.player_board.rows, 1):
        if row.turbine is not None:
            yield f"turbine {number}", row.turbine
