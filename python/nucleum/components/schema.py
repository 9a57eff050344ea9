"""The format of component files. A `dict` is a table of entries, keyed by name."""

from typing import Annotated, Final, Literal, TypeAlias

import msgspec
from msgspec import Meta

from nucleum.rules.terms import Color, Icon

Number = Annotated[int, Meta(ge=0, le=99)]
Amount = Annotated[int, Meta(ge=0, le=40)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Texts = Annotated[tuple[str, ...], Meta(max_length=64)]
Track = Annotated[tuple[Number, ...], Meta(min_length=2, max_length=32)]
MilestoneSpace = Annotated[int, Meta(ge=1, le=63)]
UrbanRubble = Annotated[tuple[str, ...], Meta(max_length=8)]
MiningRubble = Annotated[tuple[str, ...], Meta(max_length=4)]
Lanes = Annotated[tuple[Number, ...], Meta(max_length=8)]
OneToFour: TypeAlias = Literal["1", "2", "3", "4"]
OneToFive: TypeAlias = Literal["1", "2", "3", "4", "5"]
Expansion: TypeAlias = Literal["australia", "eri"]
Origin: TypeAlias = Literal["base", "australia", "eri"]
RailSpaceText: TypeAlias = Literal["black", "red", "black+1", "red+1"]
BuildingType: TypeAlias = Literal["residence", "factory", "laboratory"]

EXPANSIONS: tuple[Expansion, ...] = ("australia", "eri")
EXTENSION_ROW: Final = "5"
MAX_CITIES = MAX_LINKS = 32
MAX_SITES = 64
"""On one map: of urban sites, of the sites for industry, and of railway spaces."""


class Entry(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Something printed in the box, or standing in for it."""

    stand_in: bool | tuple[str, ...] = False
    """True for the whole entry, or fields and list items such as "number" and "urban[0]"."""


class CityEntry(Entry, frozen=True, kw_only=True):
    """A city with its sites and plant, keyed by its name."""

    number: Number
    color: Color
    vp_multiplier: Number = 1
    at: tuple[Percent, Percent]
    region: str = ""
    urban: Texts = ()
    mining: Texts = ()
    plant: Literal["none", "coal", "nucleum", "experimental"] = "none"
    turbines: Texts = ()
    nucleum_bonus: str = "nothing"
    coal_mine: bool = False
    clockwise: Texts = ()


class LinkEntry(Entry, frozen=True, kw_only=True):
    """Keyed by its two cities, as "Leipzig-Riesa"."""

    spaces: Annotated[tuple[RailSpaceText, ...], Meta(min_length=1, max_length=3)]


class LaneEntry(Entry, frozen=True, kw_only=True):
    """Keyed by its two cities, as "Sydney-Hobart"."""

    number: Number


class InaugurationEntry(Entry, frozen=True, kw_only=True):
    """Keyed by the length of the links that pay it."""

    vp_income: Amount
    per: Literal["tile", "player"]


class CoalEntry(Entry, frozen=True, kw_only=True):
    """A coal area, keyed by its name."""

    wagons: Annotated[int, Meta(ge=0, le=15)]
    fewer_for_3: bool = True
    cities: Texts
    at: tuple[Percent, Percent]


class MapEntry(Entry, frozen=True, kw_only=True):
    """One side of a board, for some player counts."""

    expansion: Literal["base", "australia"] = "base"
    players: Annotated[tuple[Annotated[int, Meta(ge=2, le=4)], ...], Meta(min_length=1)]
    setup_cards: str
    inauguration: dict[Literal["1", "2", "3"], InaugurationEntry] = {}
    coal: dict[str, CoalEntry]
    lanes: dict[str, LaneEntry] = {}
    links: dict[str, LinkEntry]
    cities: dict[str, CityEntry]


class SetupCardEntry(Entry, frozen=True, kw_only=True):
    """A field that ends in `_3` applies with three or more players."""

    neutral: str = ""
    neutral_3: str = ""
    nucleum: str
    urban_rubble: UrbanRubble = ()
    urban_rubble_3: UrbanRubble = ()
    mining_rubble: MiningRubble = ()
    mining_rubble_3: MiningRubble = ()
    coal_mine_rubble: MiningRubble = ()
    boats_2: Lanes = ()
    boats_3_4: Lanes = ()


class TileEntry(Entry, frozen=True, kw_only=True):
    """An Action tile, keyed by its name."""

    expansion: Origin = "base"
    deck: Literal["base", "advanced", "starting", "special"]
    halves: Annotated[tuple[str, ...], Meta(min_length=1, max_length=2)]
    colors: Annotated[tuple[Color, ...], Meta(max_length=2)] = ()
    chaining: bool = False


class BuildingEntry(Entry, frozen=True, kw_only=True):
    """A Building, keyed by its name. Level 0 is Neutral."""

    expansion: Origin = "base"
    icons: Annotated[tuple[Icon, ...], Meta(min_length=1, max_length=2)]
    level: Annotated[int, Meta(ge=0, le=4)] = 0
    cost: Amount = 0
    need: Annotated[int, Meta(ge=1, le=24)]
    benefit: Texts
    vp: Amount = 0
    vp_per_building: bool = False


class LogicCardEntry(Entry, frozen=True, kw_only=True):
    """One of the Baron's Logic cards."""

    tiebreak: Literal["highest", "lowest"]
    urbanize: tuple[BuildingType, BuildingType, BuildingType]
    industrialize: Literal["mine", "turbine", "fewest built"]


class RowEntry(Entry, frozen=True, kw_only=True):
    """A row of the player board: one Mine and one Turbine."""

    cost: Number
    capacity: Annotated[int, Meta(ge=1, le=7)]
    turbine_of_experiment: bool = False
    turbine_electricity: Amount = 0
    turbine_coal_discount: Amount = 0
    pair_reward: str


class IncomeEntry(Entry, frozen=True, kw_only=True):
    """The income tracks, with a number for each position of the marker."""

    thaler: Track
    thaler_track_vp: Track
    workers: Track
    worker_track_vp: Track
    vp: Track
    final_bonus: Track


class BorderEntry(Entry, frozen=True, kw_only=True):
    """Keyed by its two slots, as "1-2"."""

    reward: str


class ExtractionEntry(Entry, frozen=True, kw_only=True):
    """Australia's Extraction tile, which holds Coal Mines."""

    slots: Annotated[int, Meta(ge=0, le=4)] = 0
    borders: dict[Literal["1-2", "1-3", "1-4", "2-3", "2-4", "3-4"], BorderEntry] = {}


class PlayerBoardEntry(Entry, frozen=True, kw_only=True):
    """The board that every player has."""

    tile_slots: Annotated[int, Meta(ge=1, le=16)]
    contract_rewards: Texts
    rows: dict[OneToFive, RowEntry]
    income: IncomeEntry
    extraction: ExtractionEntry = msgspec.field(default_factory=ExtractionEntry)


class SegmentEntry(Entry, frozen=True, kw_only=True):
    """A stretch of the Milestone track."""

    first: MilestoneSpace
    last: MilestoneSpace
    nucleum: bool
    reward: str = "nothing"


class SideBoardEntry(Entry, frozen=True, kw_only=True):
    """The market's prices, the Milestone track and the groups of Purple Contracts."""

    market_prices: tuple[Number, ...]
    tiers: tuple[tuple[MilestoneSpace, ...], ...]
    top_reward: str
    bailout: str
    purple_groups: tuple[Texts, ...]
    segments: dict[OneToFour, SegmentEntry]


class Box(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """All component data."""

    maps: dict[str, MapEntry]
    setup_cards: dict[str, dict[str, SetupCardEntry]]
    """By the name of the deck, then of the card."""
    tiles: dict[str, TileEntry]
    buildings: dict[str, BuildingEntry]
    logic_cards: dict[str, LogicCardEntry]
    player_board: PlayerBoardEntry
    side_board: SideBoardEntry
