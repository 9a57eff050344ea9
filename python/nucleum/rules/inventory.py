"""Lists the effects that a ruleset holds."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from nucleum.rules.abilities import Abilities, Ability, When, each_ability, modifiers_in
from nucleum.rules.content import Experiment
from nucleum.rules.effects import (
    ActionEffect,
    Choice,
    Develop,
    Effect,
    Energize,
    Gain,
    Industrialize,
    May,
    Sequence,
    Urbanize,
    inner_effects,
)
from nucleum.rules.notation import effect_text
from nucleum.rules.patrons import AfterIndustrialize, DirectiveDiscount, RemoteUranium
from nucleum.rules.ruleset import Ruleset
from nucleum.rules.terms import ENERGIZED


def all_effects(ruleset: Ruleset) -> dict[str, Effect]:
    """Every effect, nested ones too, by its text and sorted by it."""
    boosted = (boost.boosted for e in ruleset.experiments for boost in boosts(ruleset, e))
    return _by_text([*_declared_effects(ruleset).values(), *boosted])


def _declared_effects(ruleset: Ruleset) -> dict[str, Effect]:
    board, side = ruleset.player_board, ruleset.side_board
    roots = [
        *(effect for tile in ruleset.tiles for effect in tile.effects),
        *(effect for building in ruleset.buildings for effect in building.benefit),
        *(effect for contract in ruleset.contracts for effect in contract.reward),
        *(plant.bonus for plant in ruleset.map.plants if plant.bonus),
        *(row.pair_reward for row in board.rows),
        *board.contract_rewards,
        *(segment.reward for segment in side.segments if segment.reward),
        side.top_reward,
        side.bailout,
        *(space.reward for link in ruleset.map.links for space in link.spaces if space.reward),
        *(border.reward for border in board.borders),
        *_patron_effects(ruleset),
        Energize(),  # What `energize_new_buildings` starts.
        *_immediates(ruleset),
        *(trigger.effect for trigger in _triggers(ruleset)),
    ]
    return _by_text(with_nested(roots))


def choosable_effects(ruleset: Ruleset) -> dict[str, Effect]:
    """The effects that a `do` action can name, sorted by text."""
    energize_rewards = [
        *(effect for building in ruleset.buildings for effect in building.benefit),
        *(trigger.effect for trigger in _triggers(ruleset) if trigger.event is ENERGIZED),
    ]
    everything = _declared_effects(ruleset).values()
    listed = [
        *(effect for tile in ruleset.tiles for effect in tile.effects),
        *_immediates(ruleset),
        *(effect for effect in energize_rewards if not is_plain(effect)),
        *(effect.effect for effect in everything if isinstance(effect, May)),
        *(effect for effect in _asked_for(ruleset, everything) if isinstance(effect, ActionEffect)),
    ]
    options = [option for e in everything if isinstance(e, Choice) for option in e.options]
    return _by_text([*(e for e in listed if not isinstance(e, Choice)), *options])


def _asked_for(ruleset: Ruleset, everything: Iterable[Effect]) -> Iterable[Effect]:
    """The effects before which the ruleset's readings may put a decision."""
    if ruleset.readings.free_actions_at_any_step and _has_free_actions(ruleset):
        return everything
    sequences = (e for e in everything if isinstance(e, Sequence))
    return [part for e in sequences for part in e.parts if ruleset.readings.skippable_parts]


def _has_free_actions(ruleset: Ruleset) -> bool:
    free = modifiers_in_use(ruleset) & {"espionage", "technology_points"}
    return bool(free) or any(experiment.patron for experiment in ruleset.experiments)


def is_plain(effect: Effect) -> bool:
    """Whether the effect is a gain that holds no choice."""
    return isinstance(effect, Gain) and not effect.uranium and not effect.any_income


def _by_text(effects: Iterable[Effect]) -> dict[str, Effect]:
    return dict(sorted({effect_text(effect): effect for effect in effects}.items()))


def with_nested(effects: Iterable[Effect]) -> Iterator[Effect]:
    """Each effect, followed by all that stands inside it."""
    for effect in effects:
        yield effect
        yield from with_nested(inner_effects(effect))


def _powers(ruleset: Ruleset) -> Iterator[Effect | Abilities | None]:
    yield from (row.turbine for row in ruleset.player_board.rows)
    for experiment in ruleset.experiments:
        yield from (experiment.ability, experiment.turbine)
        yield from (technology.effect for technology in experiment.technologies)


def _immediates(ruleset: Ruleset) -> list[Effect]:
    return [power for power in _powers(ruleset) if isinstance(power, Effect)]


def _triggers(ruleset: Ruleset) -> list[When]:
    return [ability for ability in all_abilities(ruleset) if isinstance(ability, When)]


def all_abilities(ruleset: Ruleset) -> list[Ability]:
    """The abilities of every Experiment, Technology and Turbine."""
    return [ability for power in _powers(ruleset) for ability in each_ability(power)]


def modifiers_in_use(ruleset: Ruleset) -> set[str]:
    """The fields of `Modifier` that something in the ruleset sets."""
    return modifiers_in(*_powers(ruleset))


def modifiers_held(experiment: Experiment, unlocked: Collection[str]) -> set[str]:
    """The fields of `Modifier` that an Experiment's ability and these Technologies set."""
    effects = (t.effect for t in experiment.technologies if t.name in unlocked)
    return modifiers_in(experiment.ability, *effects)


def has_espionage(experiment: Experiment) -> bool:
    """Whether its Buildings are Neutral ones, with a Presence marker."""
    return "espionage" in modifiers_in(experiment.ability)


def _patron_effects(ruleset: Ruleset) -> Iterator[Effect]:
    for experiment in ruleset.experiments:
        power = experiment.patron and experiment.patron.effect
        if isinstance(power, AfterIndustrialize):
            yield power.effect
        elif isinstance(power, Effect):
            yield power


class Boost(NamedTuple):
    """`patron do option` resolves `boosted` for a step that holds `listed`."""

    listed: Effect
    option: Effect
    boosted: Effect


def boosts(ruleset: Ruleset, experiment: Experiment) -> list[Boost]:
    """What this Experiment's Patron can strengthen; effects listed by themselves come first."""
    power = experiment.patron and experiment.patron.effect
    if isinstance(power, RemoteUranium):
        effects = _declared_effects(ruleset).values()
        pairs = [(e, e) for e in effects]
        pairs += [(e, option) for e in effects if isinstance(e, Choice) for option in e.options]
        return [
            Boost(listed, option, replace(option, remote=option.remote + power.cubes))
            for listed, option in pairs
            if isinstance(option, Energize)
        ]
    if isinstance(power, DirectiveDiscount):
        (directive,) = next(tile for tile in ruleset.tiles if tile.name == "Directive").effects
        return [
            Boost(directive, option, replace(option, discount=option.discount + power.thaler))
            for option in inner_effects(directive)
            if isinstance(option, Urbanize | Industrialize | Develop | Energize)
        ]
    return []
