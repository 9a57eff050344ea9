"""Checks every effect, wherever it stands."""

from collections.abc import Iterator

from nucleum.editions.validation.checks import check_count, check_distinct, check_known, check_range
from nucleum.rules.abilities import Abilities, When, each_ability
from nucleum.rules.effects import (
    Choice,
    CopyTechnology,
    CountAsBuilding,
    Effect,
    Energize,
    ForEach,
    Gain,
    GainTiles,
    Sequence,
    Unlock,
)
from nucleum.rules.inventory import all_effects, boosts, is_plain, with_nested
from nucleum.rules.notation import effect_text
from nucleum.rules.patrons import AfterIndustrialize
from nucleum.rules.places import Place, fault, place_text
from nucleum.rules.ruleset import Ruleset

MAX_PARTS = 16
MAX_ANY_INCOME = 4
MAX_POTENTIAL = 2
MAX_REMOTE = 15


def check_effects(ruleset: Ruleset) -> None:
    """Each effect is well formed, and all of them together fit the core."""
    starting = {name for experiment in ruleset.experiments for name in experiment.tiles}
    special = [t.name for t in ruleset.tiles if not t.deck and t.name not in starting]
    by_text: dict[str, tuple[Effect, Place]] = {}
    for place, effect in placed_effects(ruleset):
        parts = list(with_nested([effect]))
        check_count(parts, 1, MAX_PARTS, "parts of an effect", place)
        for part in parts:
            _check_part(part, special, place)
            first, at = by_text.setdefault(text := effect_text(part), (part, place))
            if first != part:
                raise fault(
                    place,
                    f"{text!r} is also the text of another effect, at {place_text(at)}; "
                    "rename one of the things",
                )
    for contract in ruleset.contracts:
        check_count(contract.reward, 0, 8, "rewards", ("contracts", contract.name, "reward"))
    for building in ruleset.buildings:
        place = ("buildings", building.name, "benefit")
        check_count(building.benefit, 0, 8, "benefits", place)
        asking = [e for e in building.benefit if not is_plain(e)]
        check_count(asking, 0, 2, "benefits that need a decision", place)
    check_count(all_effects(ruleset), 1, 255, "different effects", ())


def _check_part(effect: Effect, special: list[str], place: Place) -> None:
    match effect:
        case Gain() if effect.any_income > MAX_ANY_INCOME:
            raise fault(place, f"an effect gives at most {MAX_ANY_INCOME} any income")
        case Gain() if effect.potential > MAX_POTENTIAL:
            raise fault(place, f"an effect gives at most {MAX_POTENTIAL} Potential tiles")
        case ForEach() if not is_plain(effect.gain):
            raise fault(place, "ForEach takes only a plain gain: no uranium and no any_income")
        case Energize() if effect.remote > MAX_REMOTE:
            raise fault(place, f"an Energize has at most {MAX_REMOTE} remote cubes")
        case CountAsBuilding():
            raise fault(place, "'count as building' can only be the whole effect of a Patron")
        case Unlock() | CopyTechnology():
            check_range(effect.level, 1, 3, (*place, "level"))
        case Choice():
            check_count(effect.options, 2, MAX_PARTS, "options", place)
            check_distinct(map(effect_text, effect.options), place)
            if any(isinstance(option, Choice) for option in effect.options):
                raise fault(place, "an option cannot be a choice itself; write 'A or B or C'")
        case Sequence():
            check_count(effect.parts, 2, MAX_PARTS, "parts of a sequence", place)
        case GainTiles():
            check_count(effect.tiles, 1, MAX_PARTS, "tiles to gain", place)
            check_known(effect.tiles, special, "special tile", place)
            check_distinct(effect.tiles, place)


def placed_effects(ruleset: Ruleset) -> Iterator[tuple[Place, Effect]]:
    """Every outermost effect with its place, except a Patron's `CountAsBuilding`."""
    for place, power in _powers(ruleset):
        if isinstance(power, Effect):
            yield place, power
        yield from ((place, a.effect) for a in each_ability(power) if isinstance(a, When))


def _powers(ruleset: Ruleset) -> Iterator[tuple[Place, Effect | Abilities | None]]:
    board, side = ruleset.player_board, ruleset.side_board
    lists = [
        *((("tiles", tile.name, "halves"), tile.effects) for tile in ruleset.tiles),
        *((("buildings", b.name, "benefit"), b.benefit) for b in ruleset.buildings),
        *((("contracts", c.name, "reward"), c.reward) for c in ruleset.contracts),
    ]
    place: Place
    for place, effects in lists:
        yield from (((*place, i), effect) for i, effect in enumerate(effects))
    for plant in ruleset.map.plants:
        yield ("maps", ruleset.map.name, "cities", plant.city, "nucleum_bonus"), plant.bonus
    for link in ruleset.map.links:
        for i, space in enumerate(link.spaces):
            yield ("maps", ruleset.map.name, "links", link.name, "spaces", i), space.reward
    for border in board.borders:
        slots = "-".join(map(str, border.slots))
        yield ("player_board", "extraction", "borders", slots, "reward"), border.reward
    for i, reward in enumerate(board.contract_rewards):
        yield ("player_board", "contract_rewards", i), reward
    for number, row in enumerate(board.rows, 1):
        yield ("player_board", "rows", str(number), "pair_reward"), row.pair_reward
        yield ("player_board", "rows", str(number), "turbine"), row.turbine
    for number, segment in enumerate(side.segments, 1):
        yield ("side_board", "segments", str(number), "reward"), segment.reward
    yield ("side_board", "top_reward"), side.top_reward
    yield ("side_board", "bailout"), side.bailout
    for experiment in ruleset.experiments:
        place = ("experiments", experiment.name)
        yield (*place, "ability"), experiment.ability
        yield (*place, "turbine"), experiment.turbine
        for technology in experiment.technologies:
            yield (*place, technology.name), technology.effect
        power = experiment.patron and experiment.patron.effect
        if isinstance(power, AfterIndustrialize):
            yield (*place, "patron"), power.effect
        elif isinstance(power, Effect) and not isinstance(power, CountAsBuilding):
            yield (*place, "patron"), power
        yield from (((*place, "patron"), boost.boosted) for boost in boosts(ruleset, experiment))
