"""Action tiles and Contracts, face up."""

from functools import lru_cache

from nucleum.render.svg.elements import (
    BACKGROUND,
    FAINT,
    INK,
    PAPER,
    SOFT,
    label,
    measure,
    rect,
    text,
    tip,
    wrap,
)
from nucleum.render.svg.parts import Block
from nucleum.render.svg.symbols import COLORS, color_mark
from nucleum.rules import Contract, Tile
from nucleum.rules.terms import ContractDeck
from nucleum.wording.components import contract_sentence, contract_words, tile_words
from nucleum.wording.effects import plain_words

_LINE = 14
_DECKS = {
    ContractDeck.INITIAL: "#e9dfc8",
    ContractDeck.SILVER: "#d8dde2",
    ContractDeck.GOLD: "#f3d473",
    ContractDeck.PURPLE: "#d9c2f0",
}


def _lines(x: float, y: float, lines: list[str], width: float, fill: str = INK) -> str:
    return "".join(
        text(x, y + _LINE * n, line, 11, fill, fit=width) for n, line in enumerate(lines)
    )


@lru_cache(maxsize=1024)
def tile_card(tile: Tile, width: int) -> Block:
    """An Action tile's card: a row for each half, with the colour of its edge."""
    tag = min(measure(tile.name, 10, bold=True), 50)
    halves = [plain_words(effect) for effect in tile.effects] + [
        "then another tile"
    ] * tile.chaining
    left = 22 if tile.colors else 6
    room = width - left - tag - 9
    markup, y = text(width - 5, 11, tile.name, 10, SOFT, anchor="end", bold=True, fit=50), 2
    for place, half in enumerate(halves):
        # Only the first row shares its width with the name.
        room = width - left - 4 if place else room
        lines = wrap(half, 11, room)
        height = _LINE * len(lines) + 3
        if place < len(tile.colors):
            color = tile.colors[place]
            markup += rect(3, y + 1, 15, height - 2, COLORS[color][0], rx=3, stroke=SOFT)
            markup += color_mark(color, 10.5, y + height / 2, 10)
        markup += _lines(left, y + 8.5, lines, room)
        y += height
    height = max(y + 2, 38)
    back = rect(0.5, 0.5, width - 1, height - 1, BACKGROUND, stroke=FAINT)
    return Block(width, height, tip(f"{tile.name}: {tile_words(tile)}") + back + markup, tile.name)


@lru_cache(maxsize=1024)
def contract_card(contract: Contract, width: int) -> Block:
    """A Contract's card: its name and deck, what it needs, and what it gives."""
    room = width - 48
    needs, reward = contract_words(contract)
    first, second = wrap(needs, 11, room * 1.05), wrap(f"→ {reward}", 11, room * 1.05)
    height = 10 + _LINE * (len(first) + len(second))
    markup = [
        tip(f"{contract.name} ({contract.deck.title()}): {contract_sentence(contract)}"),
        rect(0.5, 0.5, width - 1, height - 1, PAPER, stroke=FAINT),
        rect(0.5, 0.5, 38, height - 1, _DECKS[contract.deck], stroke=FAINT),
        text(19.5, 12, contract.name, 11, anchor="middle", bold=True, fit=34),
        text(19.5, 26, contract.deck.title(), 9, anchor="middle"),
        _lines(44, 12, first, room),
        _lines(44, 12 + _LINE * len(first), second, room, SOFT),
    ]
    return Block(width, height, "".join(markup), contract.name)


@lru_cache(maxsize=256)
def vacancy(words: str, width: int, height: int = 38) -> Block:
    """A slot with nothing in it."""
    frame = rect(0.5, 0.5, width - 1, height - 1, "none", stroke=FAINT, stroke_dasharray="2 3")
    caption = text(width / 2, height / 2, words, 11, SOFT, anchor="middle", fit=width - 8)
    return Block(width, height, frame + caption)


@lru_cache(maxsize=64)
def price(thaler: int) -> Block:
    """A coin with a market space's price."""
    coin = rect(2, 7, 24, 24, "#f3d473", rx=12, stroke=SOFT) + label(14, 19, thaler, 13)
    return Block(28, 38, tip(f"{thaler} Thaler") + coin)
