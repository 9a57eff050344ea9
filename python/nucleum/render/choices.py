"""The legal actions in words, each with what it would change at once."""

from collections.abc import Iterator

from nucleum.game import Game
from nucleum.render.index import index_of
from nucleum.render.narration import sentence
from nucleum.render.text import holdings
from nucleum.render.words import plain
from nucleum.rules.actions import Action
from nucleum.views import Player


def holdings_words(player: Player) -> str:
    return ", ".join(_amount(f"{n}", unit) for unit, n in holdings(player).items())


def _amount(number: str, unit: str) -> str:
    return f"{number} {unit.removesuffix('s') if number.lstrip('+-') == '1' else unit}"


def choices(game: Game, seat: int) -> Iterator[str]:
    """In the order of `legal_actions()`, for the seat that decides."""
    index, position, before = index_of(game._edition), game._position(), game.players[seat]
    for action in game._legal():
        # With explicit chance the trial stops before any draw, and so gives nothing away.
        trial = game.clone(chance="explicit")
        trial.apply(action.id)
        changes = ", ".join(_changes(before, trial, action))
        yield sentence(index, position, seat, action) + f"  [{changes}]" * bool(changes)


def _changes(before: Player, trial: Game, action: Action) -> Iterator[str]:
    old = holdings(before)
    for unit, amount in holdings(trial.players[before.seat]).items():
        if amount != old[unit]:
            yield _amount(f"{amount - old[unit]:+}", unit)
    if action.kind == "lay":
        matches = (s for s in trial._position().pending if s.get("window") == "railway")
        if effects := [effect for step in matches for effect in step["effects"]]:
            yield f"matches {'; '.join(map(plain, effects))}"
