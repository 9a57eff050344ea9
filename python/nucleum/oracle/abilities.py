"""What a seat's Experiment, unlocked Technologies and built Turbines do for it."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, TypeAlias

from nucleum.oracle.state import State
from nucleum.oracle.steps import Resolve, Step, TurbineTriggers
from nucleum.rules.abilities import Abilities, Ability, Modifier, When, each_ability
from nucleum.rules.effects import Effect
from nucleum.rules.terms import AFTER_ENERGIZE, Event

_Source: TypeAlias = tuple[str, Effect | Abilities]


def abilities(state: State, seat: int, copied: int | None = None) -> list[tuple[str, Ability]]:
    """Each ability with its source's name. `copied` is a seat whose own Turbine is borrowed."""
    return _held([*_experiment(state, seat), *_turbines(state, seat), *_borrowed(state, copied)])


def _held(sources: Iterable[_Source]) -> list[tuple[str, Ability]]:
    return [(source, ability) for source, power in sources for ability in each_ability(power)]


def _experiment(state: State, seat: int) -> Iterator[_Source]:
    """The Experiment's ability and its unlocked Technologies."""
    player = state.players[seat]
    if player.experiment is None or player.baron:
        return
    if player.experiment.ability:
        yield f"ability {player.experiment.name}", player.experiment.ability
    for technology in player.experiment.technologies:
        if technology.name in player.technologies:
            yield technology.name, technology.effect


def _turbines(state: State, seat: int, *, unbuilt_too: bool = False) -> Iterator[_Source]:
    player = state.players[seat]
    if player.experiment is None or player.baron:
        return
    for row in sorted(state.box.rows if unbuilt_too else player.turbines):
        if printed := state.box.rows[row].turbine:
            yield f"turbine {row}", printed
        else:
            yield f"turbine {player.experiment.name}", player.experiment.turbine


def _borrowed(state: State, copied: int | None) -> Iterator[_Source]:
    if copied is not None and (rival := state.players[copied].experiment):
        yield f"turbine {rival.name}", rival.turbine


def modifiers(state: State, seat: int, copied: int | None = None) -> Modifier:
    """All of the seat's modifiers, added up."""
    held = abilities(state, seat, copied)
    return _added_up(tuple(ability for _, ability in held if isinstance(ability, Modifier)))


MAX_ADDED_UP = 255


@lru_cache(maxsize=4096)
def _added_up(parts: tuple[Modifier, ...]) -> Modifier:
    fields = Modifier.__struct_fields__
    sums: dict[str, Any] = {
        field: min(sum(getattr(part, field) for part in parts), MAX_ADDED_UP) for field in fields
    }
    return Modifier(**sums)


def triggers(state: State, seat: int, event: Event, copied: int | None = None) -> list[Effect]:
    """What an event sets off. Ask before paying its rewards: they cannot add to the list."""
    return _fire(state, abilities(state, seat, copied), event)


def _fire(state: State, held: Iterable[tuple[str, Ability]], event: Event) -> list[Effect]:
    effects = []
    for source, ability in held:
        if isinstance(ability, When) and ability.event == event:
            state.note("trigger", source)
            effects.append(ability.effect)
    return effects


def trigger_steps(state: State, seat: int, *events: Event) -> list[Resolve]:
    return [Resolve(seat, effect) for event in events for effect in triggers(state, seat, event)]


def steps_after_energize(state: State, seat: int, copied: int | None = None) -> list[Step]:
    """What waits until an Energize is over. By then the seat may have built more Turbines."""
    held = _held([*_experiment(state, seat), *_borrowed(state, copied)])
    steps: list[Step] = [Resolve(seat, effect) for effect in _fire(state, held, AFTER_ENERGIZE)]
    on_board = _held(_turbines(state, seat, unbuilt_too=True))
    if any(isinstance(each, When) and each.event == AFTER_ENERGIZE for _, each in on_board):
        steps.append(TurbineTriggers(seat))
    return steps


def fire_turbines(state: State, step: TurbineTriggers) -> None:
    state.drop_step()
    effects = _fire(state, _held(_turbines(state, step.seat)), AFTER_ENERGIZE)
    state.push(*(Resolve(step.seat, effect) for effect in effects))


def note_modifiers(state: State, seat: int, *fields: str, copied: int | None = None) -> None:
    """Tell the observer of the seat's modifiers that set any of these fields."""
    if state.observer:
        for source, ability in abilities(state, seat, copied):
            if isinstance(ability, Modifier) and any(getattr(ability, field) for field in fields):
                state.note("modifier", source)
