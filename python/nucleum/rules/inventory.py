"""Lists the effects that a ruleset holds."""

from collections.abc import Iterable, Iterator

from nucleum.rules.abilities import Ability, When
from nucleum.rules.effects import Choice, Effect, Gain, May, inner_effects
from nucleum.rules.notation import effect_text
from nucleum.rules.ruleset import Ruleset
from nucleum.rules.terms import ENERGIZED


def all_effects(ruleset: Ruleset) -> dict[str, Effect]:
    """Every effect, nested ones too, by its text and sorted by it."""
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
        *_immediates(ruleset),
        *(trigger.effect for trigger in _triggers(ruleset)),
    ]
    return _by_text(_with_nested(roots))


def choosable_effects(ruleset: Ruleset) -> dict[str, Effect]:
    """The effects that a `do` action can name, sorted by text."""
    energize_rewards = [
        *(effect for building in ruleset.buildings for effect in building.benefit),
        *(trigger.effect for trigger in _triggers(ruleset) if trigger.event is ENERGIZED),
    ]
    everything = all_effects(ruleset).values()
    listed = [
        *(effect for tile in ruleset.tiles for effect in tile.effects),
        *_immediates(ruleset),
        *(effect for effect in energize_rewards if not is_plain(effect)),
        *(effect.effect for effect in everything if isinstance(effect, May)),
    ]
    options = [option for e in everything if isinstance(e, Choice) for option in e.options]
    return _by_text([*(e for e in listed if not isinstance(e, Choice)), *options])


def is_plain(effect: Effect) -> bool:
    """Whether the effect is a gain that holds no choice."""
    return isinstance(effect, Gain) and not effect.uranium and not effect.any_income


def _by_text(effects: Iterable[Effect]) -> dict[str, Effect]:
    return dict(sorted({effect_text(effect): effect for effect in effects}.items()))


def _with_nested(effects: Iterable[Effect]) -> Iterator[Effect]:
    for effect in effects:
        yield effect
        yield from _with_nested(inner_effects(effect))


def _powers(ruleset: Ruleset) -> Iterator[Effect | Ability]:
    yield from (row.turbine for row in ruleset.player_board.rows if row.turbine)
    for experiment in ruleset.experiments:
        yield experiment.turbine
        yield from (technology.effect for technology in experiment.technologies)


def _immediates(ruleset: Ruleset) -> list[Effect]:
    return [power for power in _powers(ruleset) if not isinstance(power, Ability)]


def _triggers(ruleset: Ruleset) -> list[When]:
    return [power for power in _powers(ruleset) if isinstance(power, When)]
