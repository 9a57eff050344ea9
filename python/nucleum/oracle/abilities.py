"""What a seat's unlocked Technologies and built Turbines do for it."""

from collections.abc import Iterator

from nucleum.oracle.state import State
from nucleum.oracle.steps import Resolve
from nucleum.rules.abilities import Ability, Modifier, When
from nucleum.rules.effects import Effect
from nucleum.rules.terms import Event


def abilities(state: State, seat: int) -> Iterator[tuple[str, Ability]]:
    """Each ability with its source's name: Technologies in board order, then Turbines by row."""
    player = state.players[seat]
    if player.experiment is None:
        return
    for technology in player.experiment.technologies:
        if technology.name in player.technologies and isinstance(technology.effect, Ability):
            yield technology.name, technology.effect
    for row in sorted(player.turbines):
        if printed := state.box.rows[row].turbine:
            yield f"turbine {row}", printed
        else:
            yield f"turbine {player.experiment.name}", player.experiment.turbine


def modifiers(state: State, seat: int) -> list[Modifier]:
    return [ability for _, ability in abilities(state, seat) if isinstance(ability, Modifier)]


def triggers(state: State, seat: int, event: Event) -> list[Effect]:
    """What an event sets off. Ask before paying its rewards: they cannot add to the list."""
    effects = []
    for source, ability in abilities(state, seat):
        if isinstance(ability, When) and ability.event == event:
            state.note("trigger", source)
            effects.append(ability.effect)
    return effects


def trigger_steps(state: State, seat: int, event: Event) -> list[Resolve]:
    return [Resolve(seat, effect) for effect in triggers(state, seat, event)]


def note_modifiers(state: State, seat: int, *fields: str) -> None:
    """Tell the observer of the seat's modifiers that set any of these fields."""
    for source, ability in abilities(state, seat):
        if isinstance(ability, Modifier) and any(getattr(ability, field) for field in fields):
            state.note("modifier", source)
