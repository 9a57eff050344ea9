"""The whole table: the map, the side board, the seats and the key."""

import math
from functools import lru_cache

from nucleum.editions.catalog import Edition
from nucleum.editions.index import index_of
from nucleum.formats.positions import PlacedBuilding
from nucleum.formats.views import Player, Players
from nucleum.render.moments import Moment
from nucleum.render.svg.barons import fill_baron
from nucleum.render.svg.elements import SOFT, measure, text
from nucleum.render.svg.legend import legend
from nucleum.render.svg.parts import Block, Part, Picture
from nucleum.render.svg.seats import banner, fill_seat
from nucleum.render.svg.sheet import Sheet
from nucleum.render.svg.side import SideBoard, fill_side
from nucleum.render.svg.symbols import strong
from nucleum.render.svg.world import World

_MARGIN = 12
_TOP = 44
_SIDE = 340
_PANELS_KEPT = 32


class Painter:
    """Draws the positions of one edition."""

    def __init__(self, edition: Edition) -> None:
        self._index = index_of(edition)
        self._world = World(self._index, complex(_MARGIN, _TOP))
        self._width = math.ceil(self._world.size.real) + _SIDE + 3 * _MARGIN
        self.map_box = _MARGIN, _TOP, self._world.size.real, self._world.size.imag
        """The map's left, top, width and height within a picture."""
        self._legend = list(legend(edition.ruleset))
        # An action changes few panels, and `picture_of` draws three moments of one turn.
        self._side = lru_cache(_PANELS_KEPT)(self._fill_side)
        self._seat = lru_cache(_PANELS_KEPT)(self._fill_seat)
        self._key = lru_cache(_PANELS_KEPT)(self._fill_key)

    def picture(self, moment: Moment, caption: str = "") -> Picture:
        """The whole table at this moment."""
        inner = self._width - 2 * _MARGIN
        side = self._side(SideBoard.of(self._index, moment.position))
        height = math.ceil(max(side.height, self._world.size.imag))
        seats, bottom = self._seats(moment, _TOP + height + _MARGIN)
        key = self._key(bottom + _MARGIN)
        parts = [
            _title(moment.status, caption, inner).at(_MARGIN, 8),
            *self._world.parts(moment.position),
            *side.finish(height),
            *seats,
            *key.finish(key.height),
        ]
        return Picture(self._width, math.ceil(bottom + key.height + 2 * _MARGIN), parts)

    def _seats(self, moment: Moment, top: float) -> tuple[list[Part], float]:
        neutral = moment.position.board.neutral
        sheets = [
            self._seat(player, neutral, moment.name(seat), _standing(moment, seat), top)
            for seat, player in enumerate(Players(self._index.ruleset, moment.position))
        ]
        height = max(sheet.height for sheet in sheets)
        parts = []
        for seat, sheet in enumerate(sheets):
            active = seat == moment.decider or seat in moment.winners
            parts += sheet.finish(height, strong(seat), 3) if active else sheet.finish(height)
        return parts, top + height

    def _fill_side(self, board: SideBoard) -> Sheet:
        sheet = Sheet(self._width - _MARGIN - _SIDE, _TOP, _SIDE)
        fill_side(sheet, self._index, board)
        return sheet

    def _fill_seat(
        self,
        player: Player,
        neutral: tuple[PlacedBuilding, ...],
        title: str,
        standing: str,
        top: float,
    ) -> Sheet:
        pitch = (self._width - _MARGIN) // self._index.ruleset.seats
        sheet = Sheet(_MARGIN + pitch * player.seat, top, pitch - _MARGIN)
        if player.experiment is not None:
            title += f" · {player.experiment} {self._index.experiments[player.experiment].title}"
        sheet.flow([banner(player.seat, title, standing, sheet.width)])
        fill = fill_baron if player.baron else fill_seat
        fill(sheet, self._index, player, neutral)
        return sheet

    def _fill_key(self, top: float) -> Sheet:
        sheet = Sheet(_MARGIN, top, self._width - 2 * _MARGIN)
        sheet.flow(self._legend)
        return sheet


def _standing(moment: Moment, seat: int) -> str:
    role = "wins · " if seat in moment.winners else "decides · " * (seat == moment.decider)
    return f"{role}score {moment.scores[seat]}"


def _title(status: str, caption: str, width: int) -> Block:
    markup = text(2, 14, status, 18, bold=True)
    if caption:
        room = width - measure(status, 18, bold=True) - 40
        markup += text(width - 2, 14, caption, 14, SOFT, anchor="end", fit=room)
    return Block(width, 28, markup)


@lru_cache(maxsize=16)
def painter_for(edition: Edition) -> Painter:
    """The edition's painter. It is cached, because laying out a map is slow."""
    return Painter(edition)
