"""The legal actions as lines of text, each with its preview in brackets."""

from collections import Counter
from collections.abc import Iterable, Iterator

from nucleum.engine.game import Game
from nucleum.formats.views import Player
from nucleum.hosting.consequences import Change
from nucleum.hosting.previews import Preview, previews
from nucleum.wording.components import notation_words
from nucleum.wording.position import holdings

_UNITS = {
    "vp": "VP",
    "thaler": "Thaler",
    "workers": "Workers",
    "uranium": "Uranium",
    "achievements": "Achievements",
    "thaler_income": "Thaler income",
    "worker_income": "Worker income",
    "vp_income": "VP income",
    "technology_points": "Technology points",
    "special_vp": "Special VP",
    "potential": "Potential tiles",
    "penalty": "VP at the end",
}


def holdings_words(player: Player) -> str:
    return ", ".join(_amount(f"{n}", unit) for unit, n in holdings(player).items())


def _amount(number: str, unit: str) -> str:
    return f"{number} {unit.removesuffix('s') if number.lstrip('+-') == '1' else unit}"


def choices(game: Game, seat: int) -> Iterator[str]:
    """In the order of `legal_actions()`, for the seat that decides."""
    for preview in previews(game):
        words, notes = preview.words, ", ".join(_notes(preview, seat))
        if preview.action["kind"] == "buy":
            slot = game.board.market.index(preview.action["tile"])
            price = game.ruleset.side_board.market_prices[slot]
            words = words.replace(": ", f", at {price} Thaler: ", 1)
        yield words + f"  [{notes}]" * bool(notes)


def _notes(preview: Preview, seat: int) -> Iterator[str]:
    for whose in sorted({change.seat for change in preview.changes}, key=lambda n: (n != seat, n)):
        suffix = f" for seat {whose}" * (whose != seat)
        yield from (words + suffix for words in _totals(preview.changes, whose))
    if preview.converts:
        yield "after converting"
    if preview.matches:
        yield f"matches {'; '.join(map(notation_words, preview.matches))}"
    yield from (f"then: {words}" for words in preview.follows)
    if preview.wastes:
        yield f"gives up {'; '.join(map(notation_words, preview.wastes))}"


def _totals(changes: Iterable[Change], seat: int) -> Iterator[str]:
    totals: Counter[str] = Counter()
    for change in changes:
        totals[change.resource] += change.amount * (change.seat == seat)
    return (_amount(f"{totals[name]:+}", unit) for name, unit in _UNITS.items() if totals[name])
