"""The side board: the market, the Contracts on offer and the Milestone track."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, Self

from nucleum.editions.index import Index
from nucleum.formats.positions import Position
from nucleum.formats.views import board_view
from nucleum.render.svg.cards import contract_card, price, tile_card, vacancy
from nucleum.render.svg.elements import BACKGROUND, FAINT, INK, SOFT, label, rect, text
from nucleum.render.svg.parts import Block
from nucleum.render.svg.pieces import nucleum
from nucleum.render.svg.sheet import GAP, Sheet, chip
from nucleum.render.svg.symbols import badge
from nucleum.rules.ruleset import Segment
from nucleum.util.text import counted
from nucleum.wording.components import END_CONDITIONS, milestone_words
from nucleum.wording.effects import plain_words

_TIMES = "\N{MULTIPLICATION SIGN}"
_ENDS = {
    name: ("VP" if name == "vp" else name.title(), text) for name, text in END_CONDITIONS.items()
}


class SideBoard(NamedTuple):
    """All that the side board shows of a position."""

    market: tuple[str | None, ...]
    contracts: tuple[str | None, ...]
    milestones: tuple[str | None, ...]
    segment_nucleums: tuple[bool, ...]
    experiments: tuple[str, ...]
    end_conditions: tuple[str, ...]
    tiles_left: int
    silver_left: int
    gold_left: int
    flag: int
    markers: tuple[tuple[int, ...], ...]

    @classmethod
    def of(cls, index: Index, position: Position) -> Self:
        board = board_view(index.ruleset, position)
        return cls(
            board.market,
            board.offer + board.purple,
            board.milestones,
            board.segment_nucleums,
            board.experiments,
            board.end_conditions,
            board.tiles_left,
            board.silver_left,
            board.gold_left,
            board.flag,
            tuple(player.markers for player in position.players),
        )


def fill_side(sheet: Sheet, index: Index, board: SideBoard) -> None:
    """Adds the market, the Contracts on offer and the Milestone track to the sheet."""
    ruleset, width = index.ruleset, int(sheet.width)
    sheet.heading("Market", f"{counted(board.tiles_left, 'tile')} left")
    for cost, name in zip(ruleset.side_board.market_prices, board.market, strict=True):
        room = width - 28 - GAP
        sheet.flow([price(cost), tile_card(index.tiles[name], room) if name else vacancy("", room)])
    sheet.heading("Contracts", f"{board.silver_left} Silver and {board.gold_left} Gold left")
    sheet.flow(
        contract_card(index.contracts[name], width) if name else vacancy("", width)
        for name in board.contracts
    )
    sheet.heading("Milestones", "spaces and their multipliers")
    _milestones(sheet, index, board)
    ending = f"{ruleset.setup.end_conditions} conditions; flag at {board.flag} VP"
    sheet.heading("End of the game", ending)
    sheet.flow(
        chip(*words, "#f3d473" if key in board.end_conditions else None, f"end by {key}")
        for key, words in _ENDS.items()
    )
    sheet.row("Revealed", (chip(f"{n} {index.experiments[n].title}") for n in board.experiments))


def _milestones(sheet: Sheet, index: Index, board: SideBoard) -> None:
    side, markers = index.ruleset.side_board, list(map(Counter, board.markers))
    tiers = {space: tier for tier, spaces in enumerate(side.tiers, 1) for space in spaces}
    segments = zip(side.segments, board.milestones, board.segment_nucleums, strict=True)
    for segment, name, token in reversed(list(segments)):
        words = milestone_words(index.milestones[name]) if name else "not drawn yet"
        sheet.flow([_segment(segment, words, token, sheet.width)])
        sheet.flow(
            _space(space, tier, tuple(seat for seat, own in enumerate(markers) if space in own))
            for space, tier in tiers.items()
            if segment.first <= space <= segment.last
        )
    sheet.row("On space 0", _on_zero([own[0] for own in markers]))


@lru_cache(maxsize=256)
def _segment(segment: Segment, words: str, token: bool, width: float) -> Block:
    if segment.reward:
        words += f"; gives {plain_words(segment.reward)}"
    markup = text(0, 9, f"{segment.first}-{segment.last}", 11, bold=True)
    markup += text(38, 9, words, 11, fit=width - 60) + nucleum(width - 9, 9, 8) * token
    return Block(width, 18, markup, f"segment from {segment.first}")


@lru_cache(maxsize=1024)
def _space(space: int, tier: int, seats: tuple[int, ...]) -> Block:
    markup = rect(0.5, 0.5, 41, 33, BACKGROUND, stroke=INK if seats else FAINT)
    markup += text(4, 9, space, 11, bold=True)
    markup += text(38, 9, f"{_TIMES}{tier}", 10, SOFT, anchor="end")
    pitch, size = (15, 14) if len(seats) < 3 else (39 / len(seats), 38 / len(seats))
    for place, seat in enumerate(seats):
        markup += badge(seat, 21 + pitch * (place - (len(seats) - 1) / 2), 24, size)
    return Block(42, 34, markup, f"Milestone space {space}")


def _on_zero(counts: list[int]) -> Iterator[Block]:
    for seat, count in enumerate(counts):
        if count:
            markup = badge(seat, 9, 10, 15) + label(32, 10, f"{_TIMES}{count}", 11)
            yield Block(48, 20, markup, f"markers of seat {seat} on 0")
