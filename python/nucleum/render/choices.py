"""The legal actions in words, each with what it would change at once."""

from collections.abc import Iterator

from nucleum.editions.actions import Action
from nucleum.editions.index import index_of
from nucleum.formats.interface import Interface
from nucleum.formats.narration import sentence
from nucleum.formats.text import holdings
from nucleum.formats.views import Player
from nucleum.rules.words import notation_words


def holdings_words(player: Player) -> str:
    return ", ".join(_amount(f"{n}", unit) for unit, n in holdings(player).items())


def _amount(number: str, unit: str) -> str:
    return f"{number} {unit.removesuffix('s') if number.lstrip('+-') == '1' else unit}"


def choices(game: Interface, seat: int) -> Iterator[str]:
    """In the order of `legal_actions()`, for the seat that decides."""
    index, position, before = index_of(game.edition), game.position, game.players[seat]
    for action in map(game.describe, game.legal_actions()):
        # With explicit chance the trial stops before any draw, and so gives nothing away.
        trial = game.clone(chance="explicit")
        trial.apply(action.id)
        changes = ", ".join(_changes(before, trial, action))
        words = sentence(index, position, seat, action)
        if action.kind == "buy":
            price = game.ruleset.side_board.market_prices[position.board.market.index(action.tile)]
            words = words.replace(": ", f", at {price} Thaler: ", 1)
        yield words + f"  [{changes}]" * bool(changes)


def _changes(before: Player, trial: Interface, action: Action) -> Iterator[str]:
    old = holdings(before)
    for unit, amount in holdings(trial.players[before.seat]).items():
        if amount != old[unit]:
            yield _amount(f"{amount - old[unit]:+}", unit)
    if action.kind == "lay":
        matches = (s for s in trial.position.pending if s.get("window") == "railway")
        if effects := [effect for step in matches for effect in step["effects"]]:
            yield f"matches {'; '.join(map(notation_words, effects))}"
