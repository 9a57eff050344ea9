"""What a Baron has in place of a player board."""

from collections.abc import Iterator, Sequence

from nucleum.editions.index import Index
from nucleum.formats.positions import BaronPosition, PlacedBuilding
from nucleum.formats.views import Player
from nucleum.render.svg.cards import tile_card
from nucleum.render.svg.elements import INK, PAPER, SOFT, element, label, rect, text
from nucleum.render.svg.parts import Block
from nucleum.render.svg.seats import counters, fulfilled, own
from nucleum.render.svg.sheet import Sheet, chip
from nucleum.render.svg.supply import unbuilt
from nucleum.render.svg.symbols import tint
from nucleum.rules.solo import Solo
from nucleum.wording.position import tokens

_PLACE = 18


def fill_baron(
    sheet: Sheet, index: Index, player: Player, neutral: Sequence[PlacedBuilding]
) -> None:
    """Adds a Baron's supply, queue and Contracts to the sheet, below its banner."""
    baron, solo, seat = player.baron, index.ruleset.solo, player.seat
    assert baron is not None and solo is not None
    counters(sheet, player)
    if player.experiment is not None:
        experiment = index.experiments[player.experiment]
        sheet.row("To build", unbuilt(index, player, experiment, neutral))
    extras = [*tokens(player), *baron.specializations, *filter(None, [baron.park])]
    sheet.row("Also", (own(chip(words, fill=tint(seat), name=words), seat) for words in extras))
    sheet.heading("Queue", "the die counts from the front, up to the stopblock")
    sheet.flow(_queue(index, baron, solo, sheet.card_width))
    sheet.row("Contracts", fulfilled(index, player))


def _queue(index: Index, baron: BaronPosition, solo: Solo, width: int) -> Iterator[Block]:
    room = width - _PLACE
    for place, name in enumerate(baron.queue, 1):
        if name == solo.stopblock:
            words = text(room / 2, 19, "stopblock: Recharge", 12, PAPER, anchor="middle", bold=True)
            card = Block(room, 38, rect(0, 0, room, 38, INK) + words)
        else:
            card = tile_card(index.tiles[name], room)
        shifted = element("g", card.markup, transform=f"translate({_PLACE})")
        yield Block(width, card.height, label(8, 19, place, 11, SOFT) + shifted)
