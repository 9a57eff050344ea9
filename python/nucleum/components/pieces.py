"""Turns entries into a ruleset's tiles, Buildings and boards."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from nucleum.components.names import Names
from nucleum.components.schema import EXTENSION_ROW, BorderEntry, Box, RowEntry, TileEntry
from nucleum.errors import InvalidData, each_of
from nucleum.rules import (
    Building,
    Choice,
    Cities,
    Colors,
    Effect,
    ForEach,
    Gain,
    GainTiles,
    May,
    Modifier,
    Pay,
    Sequence,
    Tile,
)
from nucleum.rules.counts import Pieces
from nucleum.rules.parsing import parse_effect
from nucleum.rules.places import Place, fault
from nucleum.rules.ruleset import Border, Income, IndustryRow, PlayerBoard, Segment, SideBoard

_TILE_ORDER = {"base": 0, "advanced": 0, "starting": 1, "special": 2}


class EffectReader:
    """Reads the effects of one box, whose special tiles they may name."""

    def __init__(self, box: Box) -> None:
        special = (name for name, tile in box.tiles.items() if tile.deck == "special")
        self._special = Names("special tile", special)
        self._maps = box.maps.values()

    def one(self, text: str, place: Place) -> Effect:
        """The effect, or `InvalidData` at the place."""
        try:
            effect = parse_effect(text)
        except InvalidData as error:
            raise fault(place, error.cause) from None
        return self._with_names(effect, place)

    def optional(self, text: str, place: Place) -> Effect | None:
        """The effect, None for "nothing", or `InvalidData` at the place."""
        effect = self.one(text, place)
        return None if effect == Gain() else effect

    def each(self, texts: Iterable[str], place: Place) -> tuple[Effect, ...]:
        """The effects of the list at the place."""
        return each_of(partial(self.one, text, (*place, i)) for i, text in enumerate(texts))

    def _with_names(self, effect: Effect, place: Place) -> Effect:
        match effect:
            case GainTiles():
                return GainTiles([self._special.find(name, place) for name in effect.tiles])
            case ForEach(count=Cities() | Colors() as count):
                return replace(
                    effect, count=replace(count, holding=self._placed(count.holding, place))
                )
            case ForEach() if isinstance(effect.count, Pieces):
                return replace(effect, count=self._placed(effect.count, place))
            case Pay() | May():
                return replace(effect, effect=self._with_names(effect.effect, place))
            case Choice():
                return Choice([self._with_names(inner, place) for inner in effect.options])
            case Sequence():
                return Sequence([self._with_names(inner, place) for inner in effect.parts])
        return effect

    def _placed(self, pieces: Pieces, place: Place) -> Pieces:
        """With its city and region as the maps spell them."""
        cities = Names("city", (name for world in self._maps for name in world.cities))
        regions = Names("region", (c.region for world in self._maps for c in world.cities.values()))
        city, region = pieces.city, pieces.region
        if city and not region and not cities.get(city) and regions.get(city):
            city, region = None, city
        city = city and cities.find(city, place)
        return replace(pieces, city=city, region=region and regions.find(region, place))


def make_tiles(box: Box, effects: EffectReader) -> tuple[Tile, ...]:
    """The tiles of the deck, then the starting tiles, then the special ones."""

    def tile(name: str, entry: TileEntry) -> Tile:
        halves = effects.each(entry.halves, ("tiles", name, "halves"))
        deck = entry.deck if entry.deck in ("base", "advanced") else None
        return Tile(name, halves, entry.colors, deck, entry.chaining)

    ordered = sorted(box.tiles.items(), key=lambda item: _TILE_ORDER[item[1].deck])
    return each_of(partial(tile, *item) for item in ordered)


def make_buildings(box: Box, effects: EffectReader) -> tuple[Building, ...]:
    """The players' Buildings, then the Neutral ones."""
    return tuple(
        Building(
            name=name,
            icons=entry.icons,
            level=entry.level,
            cost=entry.cost,
            need=entry.need,
            benefit=effects.each(entry.benefit, ("buildings", name, "benefit")),
            vp=entry.vp,
            vp_per_building=entry.vp_per_building,
        )
        for name, entry in sorted(box.buildings.items(), key=lambda item: item[1].level == 0)
    )


def make_player_board(box: Box, effects: EffectReader) -> PlayerBoard:
    """The board that every player has."""
    board = box.player_board
    return PlayerBoard(
        tile_slots=board.tile_slots,
        rows=tuple(
            _row(row, effects, ("player_board", "rows", n)) for n, row in board.rows.items()
        ),
        contract_rewards=effects.each(board.contract_rewards, ("player_board", "contract_rewards")),
        income=Income(**{name: getattr(board.income, name) for name in Income.__struct_fields__}),
        extraction_slots=board.extraction.slots,
        borders=tuple(
            _border(name, border, effects) for name, border in board.extraction.borders.items()
        ),
    )


def _border(name: str, border: BorderEntry, effects: EffectReader) -> Border:
    first, second = map(int, name.split("-"))
    place = ("player_board", "extraction", "borders", name, "reward")
    return Border(slots=(first, second), reward=effects.one(border.reward, place))


def _row(row: RowEntry, effects: EffectReader, place: Place) -> IndustryRow:
    turbine = Modifier(electricity=row.turbine_electricity, coal_discount=row.turbine_coal_discount)
    if row.turbine_of_experiment and turbine != Modifier():
        raise fault(
            place, "with turbine_of_experiment, turbine_electricity and turbine_coal_discount are 0"
        )
    return IndustryRow(
        cost=row.cost,
        capacity=row.capacity,
        turbine=None if row.turbine_of_experiment else turbine,
        pair_reward=effects.one(row.pair_reward, (*place, "pair_reward")),
        extension=place[-1] == EXTENSION_ROW,
    )


def make_side_board(box: Box, effects: EffectReader, purple: Iterable[str]) -> SideBoard:
    """The market and the Milestone track. `purple` names the Contracts that groups may list."""
    board, contracts = box.side_board, Names("Purple Contract", purple)
    return SideBoard(
        market_prices=board.market_prices,
        tiers=board.tiers,
        segments=tuple(
            Segment(
                first=segment.first,
                last=segment.last,
                nucleum=segment.nucleum,
                reward=effects.optional(segment.reward, ("side_board", "segments", n, "reward")),
            )
            for n, segment in board.segments.items()
        ),
        top_reward=effects.one(board.top_reward, ("side_board", "top_reward")),
        bailout=effects.one(board.bailout, ("side_board", "bailout")),
        purple_groups=tuple(
            contracts.find_all(group, ("side_board", "purple_groups", i))
            for i, group in enumerate(board.purple_groups)
        ),
    )
