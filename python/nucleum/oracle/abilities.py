"""What a seat's Experiment, unlocked Technologies and built Turbines do for it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from nucleum.oracle.state import State
from nucleum.oracle.steps import Resolve
from nucleum.rules.abilities import Abilities, Ability, Modifier, When, each_ability
from nucleum.rules.effects import Effect
from nucleum.rules.terms import Event


def abilities(state: State, seat: int, copied: int | None = None) -> list[tuple[str, Ability]]:
    """Each ability with its source's name. `copied` is a seat whose own Turbine is borrowed."""
    sources = _sources(state, seat, copied)
    return [(source, ability) for source, power in sources for ability in each_ability(power)]


def _sources(
    state: State, seat: int, copied: int | None
) -> Iterator[tuple[str, Effect | Abilities]]:
    player = state.players[seat]
    if player.experiment is None or player.baron:
        return
    if player.experiment.ability:
        yield f"ability {player.experiment.name}", player.experiment.ability
    for technology in player.experiment.technologies:
        if technology.name in player.technologies:
            yield technology.name, technology.effect
    for row in sorted(player.turbines):
        if printed := state.box.rows[row].turbine:
            yield f"turbine {row}", printed
        else:
            yield f"turbine {player.experiment.name}", player.experiment.turbine
    if copied is not None and (rival := state.players[copied].experiment):
        yield f"turbine {rival.name}", rival.turbine


def modifiers(state: State, seat: int, copied: int | None = None) -> Modifier:
    """All of the seat's modifiers, added up."""
    held = abilities(state, seat, copied)
    return _added_up(tuple(ability for _, ability in held if isinstance(ability, Modifier)))


@lru_cache(maxsize=4096)
def _added_up(parts: tuple[Modifier, ...]) -> Modifier:
    fields = Modifier.__struct_fields__
    sums: dict[str, Any] = {field: sum(getattr(part, field) for part in parts) for field in fields}
    return Modifier(**sums)


def triggers(state: State, seat: int, event: Event, copied: int | None = None) -> list[Effect]:
    """What an event sets off. Ask before paying its rewards: they cannot add to the list."""
    effects = []
    for source, ability in abilities(state, seat, copied):
        if isinstance(ability, When) and ability.event == event:
            state.note("trigger", source)
            effects.append(ability.effect)
    return effects


def trigger_steps(state: State, seat: int, *events: Event) -> list[Resolve]:
    return [Resolve(seat, effect) for event in events for effect in triggers(state, seat, event)]


def note_modifiers(state: State, seat: int, *fields: str, copied: int | None = None) -> None:
    """Tell the observer of the seat's modifiers that set any of these fields."""
    if state.observer:
        for source, ability in abilities(state, seat, copied):
            if isinstance(ability, Modifier) and any(getattr(ability, field) for field in fields):
                state.note("modifier", source)
