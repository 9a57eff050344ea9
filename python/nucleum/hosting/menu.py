"""The legal actions as lines of text, each with its preview in brackets."""

from collections import Counter
from collections.abc import Iterable, Iterator

from nucleum.engine.game import Game
from nucleum.formats.log import Change
from nucleum.formats.views import Player
from nucleum.hosting.consequences import effects_words
from nucleum.hosting.previews import Preview, previews
from nucleum.wording.amounts import UNITS, amount_words
from nucleum.wording.seats import seat_name

_HELD = ("vp", "thaler", "workers", "uranium", "achievements")


def holdings_words(player: Player) -> str:
    return ", ".join(amount_words(getattr(player, unit), unit) for unit in _HELD)


def choices(game: Game, seat: int) -> Iterator[str]:
    """In the order of `legal_actions()`, for the seat that decides."""
    for preview in previews(game):
        notes = ", ".join(_notes(game, preview, seat))
        yield preview.words + f"  [{notes}]" * bool(notes)


def _notes(game: Game, preview: Preview, seat: int) -> Iterator[str]:
    if preview.action["kind"] == "buy":
        slot = game.board.market.index(preview.action["tile"])
        yield f"priced at {game.ruleset.side_board.market_prices[slot]} Thaler"
    for whose in sorted({change.seat for change in preview.changes}, key=lambda n: (n != seat, n)):
        suffix = f" for {seat_name(whose, game.options.barons)}" * (whose != seat)
        yield from (words + suffix for words in _totals(preview.changes, whose))
    if preview.price:
        yield preview.price
    if preview.converts:
        yield "after converting"
    if preview.matches:
        yield f"matches {effects_words(game, preview.matches)}"
    yield from (f"then: {words}" for words in preview.follows)
    if preview.wastes:
        yield f"gives up {effects_words(game, preview.wastes)}"


def _totals(changes: Iterable[Change], seat: int) -> Iterator[str]:
    totals: Counter[str] = Counter()
    for change in changes:
        totals[change.resource] += change.amount * (change.seat == seat)
    return (amount_words(totals[unit], unit, signed=True) for unit in UNITS if totals[unit])
