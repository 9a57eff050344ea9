"""The map with its pieces."""

import cmath
import math
from collections.abc import Iterator

from nucleum.editions.index import Index
from nucleum.formats.positions import Position, Wagons
from nucleum.render.svg import pieces, transport
from nucleum.render.svg.cities import city_card
from nucleum.render.svg.elements import INK, PAPER, rect, tip
from nucleum.render.svg.ground import ground
from nucleum.render.svg.layout import AREA, Place, lay_out
from nucleum.render.svg.parts import Block, Depth, Part
from nucleum.render.svg.relaxation import Way
from nucleum.render.svg.routing import Stop
from nucleum.render.svg.symbols import NEUTRAL, badge, icon
from nucleum.wording.seats import seat_name


class World:
    """A map that is laid out once, with its top left corner at `origin`."""

    def __init__(self, index: Index, origin: complex, area: complex = AREA) -> None:
        self._index, world = index, index.ruleset.map
        cards = [city_card(city, world) for city in world.cities]
        blocks = [card.block for card in cards]
        blocks += [transport.coal(each, Wagons(0, 0)) for each in world.coal_areas]
        spots = zip(
            [*(c.at for c in world.cities), *(a.at for a in world.coal_areas)], blocks, strict=True
        )
        ways = list(self._ways())
        layout = lay_out([Place(at, complex(b.width, b.height)) for at, b in spots], ways, area)
        self._shift = origin - layout.frame.corner
        self.size = layout.frame.half * 2
        corners = [box.corner + self._shift for box in layout.boxes]
        self._cities = dict(zip(index.cities, corners, strict=False))
        self._areas = corners[len(cards) :]
        self._cells = {
            name: corner + offset
            for card, corner in zip(cards, corners, strict=False)
            for name, offset in card.cells.items()
        }
        stops = [stop for route in layout.routes for stop in route.stops]
        self._spaces = dict(zip(index.links, stops, strict=False))
        self._berths = stops[len(index.links) :]
        under = Block(self.size.real, self.size.imag, ground(layout, ways))
        self._fixed = [
            under.at(origin.real, origin.imag, Depth.GROUND),
            *(
                c.block.at(at.real, at.imag, Depth.PANEL)
                for c, at in zip(cards, corners, strict=False)
            ),
        ]

    def _ways(self) -> Iterator[Way]:
        """Links, then lanes, then the ways of coal into its cities."""
        ruleset = self._index.ruleset
        number = {name: place for place, name in enumerate(self._index.cities)}
        for link in ruleset.map.links:
            first, second = (number[city] for city in link.between)
            yield Way(first, second, len(link.spaces), transport.SPACE_LENGTH, "link")
        for lane in ruleset.map.lanes:
            first, second = (number[city] for city in lane.between)
            yield Way(first, second, 1, transport.berth_length(ruleset.seats), "lane")
        for place, area in enumerate(ruleset.map.coal_areas, len(number)):
            yield from (
                Way(place, number[city], 0, 0, "coal") for city in dict.fromkeys(area.cities)
            )

    def parts(self, position: Position) -> Iterator[Part]:
        """The map, with all that stands on it in this position."""
        yield from self._fixed
        for block in self._sites(position):
            corner = self._cells[block.name]
            yield block.at(corner.real, corner.imag)
        yield from self._railways(position)
        yield from self._boats(position)
        for area, corner in zip(self._index.ruleset.map.coal_areas, self._areas, strict=True):
            yield transport.coal(area, position.board.coal[area.name]).at(corner.real, corner.imag)
        yield from self._presence(position)

    def _sites(self, position: Position) -> Iterator[Block]:
        index, board = self._index, position.board
        urban, industry = index.urban_sites, index.industry_sites
        built = []
        owners = [(NEUTRAL, board.neutral), *enumerate(p.buildings for p in position.players)]
        for seat, buildings in owners:
            built += [
                pieces.building(urban[b.site], index.buildings[b.building], seat, b.energized)
                for b in buildings
            ]
        for seat, own in enumerate(position.players):
            built += [pieces.industry(industry[m.site], seat, m.row, m.uranium) for m in own.mines]
            built += [pieces.industry(industry[t.site], seat, t.row) for t in own.turbines]
            built += [pieces.industry(industry[m.site], seat, m.slot) for m in own.coal_mines]
        yield from built
        taken, covered = {b.name for b in built}, {*board.urban_rubble, *board.industry_rubble}
        for name, site in index.sites.items():
            if name not in taken:
                yield pieces.rubble(site) if name in covered else pieces.empty(site)
        yield from (pieces.plant(p, city in board.nucleums) for city, p in index.plants.items())

    def _railways(self, position: Position) -> Iterator[Part]:
        laid = {r.space: (seat, r) for seat, p in enumerate(position.players) for r in p.railways}
        for link in self._index.ruleset.map.links:
            for space in link.spaces:
                stop = self._spaces[space.name]
                if space.name in laid:
                    seat, railway = laid[space.name]
                    tile = self._index.tiles[railway.tile]
                    block = transport.railway(space, tile, railway.reversed, seat, _angle(stop))
                else:
                    block = transport.empty_space(link, space, _angle(stop))
                yield self._on(stop, block)

    def _boats(self, position: Position) -> Iterator[Part]:
        ruleset = self._index.ruleset
        fleets = [(NEUTRAL, position.board.neutral_boats)]
        fleets += enumerate(player.boats for player in position.players)
        for lane, stop in zip(ruleset.map.lanes, self._berths, strict=True):
            boats = tuple(seat for seat, lanes in fleets if lane.name in lanes)
            yield self._on(stop, transport.berth(lane, boats, ruleset.seats, _angle(stop)))

    def _on(self, stop: Stop, block: Block) -> Part:
        corner = stop.centre + self._shift - complex(block.width, block.height) / 2
        return block.at(corner.real, corner.imag, angle=_angle(stop))

    def _presence(self, position: Position) -> Iterator[Part]:
        """A tab on the city's top edge."""
        cities = [player.presence for player in position.players]
        for seat, city in enumerate(cities):
            if city is not None:
                corner = self._cities[city] + 6 + 34 * cities[:seat].count(city) - 11j
                markup = tip(f"The Presence marker of {seat_name(seat)}")
                markup += rect(0, 0, 32, 14, PAPER, rx=7, stroke=INK) + badge(seat, 24, 7, 13)
                markup += icon("presence", 9.5, 7, 13, fill_rule="evenodd")
                yield Block(32, 14, markup, f"presence in {city}").at(
                    corner.real, corner.imag, Depth.RING
                )


def _angle(stop: Stop) -> float:
    return round(math.degrees(cmath.phase(stop.direction)), 1)
