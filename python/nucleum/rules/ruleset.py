"""The `Ruleset`: all that is in one game, for its player count. Its parts link by name."""

from typing import Literal

import msgspec

from nucleum.rules.abilities import Ability
from nucleum.rules.content import Building, Contract, Experiment, MilestoneTile, Tile
from nucleum.rules.effects import Effect
from nucleum.rules.solo import Solo
from nucleum.rules.terms import Color, Icon


class _Part(msgspec.Struct, frozen=True, kw_only=True):
    pass


class City(_Part, frozen=True, kw_only=True):
    """A city. `at` is its centre in percent of the map, and `clockwise` lists its neighbours."""

    name: str
    number: int
    color: Color
    vp_multiplier: int
    """For energized Buildings that stand here."""
    at: tuple[int, int]
    clockwise: tuple[str, ...]
    region: str | None = None


class UrbanSite(_Part, frozen=True, kw_only=True):
    """A site for a Building."""

    name: str
    """As "Leipzig 3"."""
    city: str
    icons: tuple[Icon, ...]
    """Empty on a red site, which takes any Building."""
    red: bool


class IndustrySite(_Part, frozen=True, kw_only=True):
    """A site for a Mine, a Turbine or a Coal Mine."""

    name: str
    """As "Brüx mine 1", "Zittau turbine 2" or "Toongi coal mine"."""
    city: str
    piece: Literal["mine", "turbine", "coal_mine"]
    red: bool
    """A Coal Mine's site is never red."""
    bonus: int
    """Extra Uranium for a Mine built here."""
    rubble: bool
    """Covered from the start at this player count."""


class Plant(_Part, frozen=True, kw_only=True):
    """A power plant. `bonus` is the reward for placing a Nucleum in it."""

    city: str
    nucleum_space: bool
    bonus: Effect | None
    nucleum: bool = False
    """Whether it has a Nucleum from the start, and no space for another."""


class RailSpace(_Part, frozen=True, kw_only=True):
    """A space for one railway tile."""

    name: str
    """As "Leipzig-Riesa 2"."""
    red: bool
    reward: Effect | None = None


class Link(_Part, frozen=True, kw_only=True):
    """The railway spaces between two cities. With a tile on each, it is a line."""

    name: str
    between: tuple[str, str]
    spaces: tuple[RailSpace, ...]
    """From the first city to the second."""
    inauguration: int
    """VP income steps for each owner."""
    per_tile: bool


class Lane(_Part, frozen=True, kw_only=True):
    """A Shipping lane."""

    name: str
    number: int
    between: tuple[str, str]


class Border(_Part, frozen=True, kw_only=True):
    """The reward between two of the Extraction tile's slots, which count from 1."""

    slots: tuple[int, int]
    reward: Effect


class CoalArea(_Part, frozen=True, kw_only=True):
    """A source of coal, and the cities where its coal enters the map."""

    name: str
    wagons: int
    """How many wagons it has at this player count."""
    cities: tuple[str, ...]
    at: tuple[int, int]


class SetupCard(_Part, frozen=True, kw_only=True):
    """A Setup card as it reads at this player count."""

    name: str
    neutral: str | None
    nucleum: str
    urban_rubble: tuple[str, ...]
    mining_rubble: tuple[str, ...]
    coal_mine_rubble: tuple[str, ...] = ()
    boats: tuple[str, ...] = ()
    """The lanes that get a Neutral Boat."""


class Map(_Part, frozen=True, kw_only=True):
    """The board as it is at this player count, with its Setup cards."""

    name: str
    cities: tuple[City, ...]
    urban_sites: tuple[UrbanSite, ...]
    industry_sites: tuple[IndustrySite, ...]
    plants: tuple[Plant, ...]
    links: tuple[Link, ...]
    coal_areas: tuple[CoalArea, ...]
    setup_cards: tuple[SetupCard, ...]
    lanes: tuple[Lane, ...] = ()


class IndustryRow(_Part, frozen=True, kw_only=True):
    """A row of the player board: one Mine, one Turbine, and the reward for both."""

    cost: int
    """Workers, for the Mine or for the Turbine."""
    capacity: int
    turbine: Ability | None
    """None stands for the Experiment's own Turbine effect."""
    pair_reward: Effect
    extension: bool = False
    """Whether only a player with the modifier `extension` can build this row."""


class Income(_Part, frozen=True, kw_only=True):
    """The income tracks, each indexed by the steps that its marker has advanced."""

    thaler: tuple[int, ...]
    thaler_track_vp: tuple[int, ...]
    workers: tuple[int, ...]
    worker_track_vp: tuple[int, ...]
    vp: tuple[int, ...]
    final_bonus: tuple[int, ...]


class PlayerBoard(_Part, frozen=True, kw_only=True):
    """The board that every player has."""

    tile_slots: int
    rows: tuple[IndustryRow, ...]
    contract_rewards: tuple[Effect, ...]
    income: Income
    extraction_slots: int = 0
    borders: tuple[Border, ...] = ()


class Segment(_Part, frozen=True, kw_only=True):
    """The spaces from `first` to `last` of the Milestone track."""

    first: int
    last: int
    nucleum: bool
    reward: Effect | None


class SideBoard(_Part, frozen=True, kw_only=True):
    """The market's prices, the Milestone track and the groups of Purple Contracts."""

    market_prices: tuple[int, ...]
    """Left to right."""
    tiers: tuple[tuple[int, ...], ...]
    """The spaces of each tier. The k-th tier, from 1, multiplies by k."""
    segments: tuple[Segment, ...]
    top_reward: Effect
    bailout: Effect
    purple_groups: tuple[tuple[str, ...], ...]


class Setup(_Part, frozen=True, kw_only=True):
    """The numbers that the rulebook's setup gives for this player count."""

    advanced_tiles: int
    """How many advanced tiles join the Base tiles in the deck."""
    silver_contracts: int
    gold_contracts: int
    """Both stacks count the Contracts that are dealt to the offer."""
    end_conditions: int
    flag: int
    urban_rubble: int = 5
    mining_rubble: int = 3
    thaler: int = 4
    workers: int = 2
    beginner_workers: int = 3
    total_workers: int = 18
    boats: int = 4
    offer: int | None = None
    """How many Experiments are revealed unless the options say; None for all."""
    highest_bid: int = 0
    """0 without the auction."""


class Readings(_Part, frozen=True, kw_only=True):
    """Readings of the rules that differ between revisions. The defaults are revision 1's."""

    uranium_at_the_end: bool = False
    """The Uranium of an `Industrialize` comes after the pair reward, not with the Mine's."""
    skippable_parts: bool = False
    """Each action in a `Sequence` may be skipped, and the other parts still happen."""
    free_actions_at_any_step: bool = False
    """A Patron and the Presence marker are offered at every step, not only between actions."""
    patron_price_at_the_end: bool = False
    """The VP for an `AfterIndustrialize` Patron count once the action is over, not before."""


class Ruleset(_Part, frozen=True, kw_only=True):
    """Validated and immutable. The order of each tuple is the order of its action ids."""

    seats: int
    """The players and any Barons."""
    setup: Setup
    map: Map
    player_board: PlayerBoard
    side_board: SideBoard
    tiles: tuple[Tile, ...]
    """Each is unique, except that every Experiment that starts with one has its own copy."""
    buildings: tuple[Building, ...]
    contracts: tuple[Contract, ...]
    milestones: tuple[MilestoneTile, ...]
    experiments: tuple[Experiment, ...]
    solo: Solo | None = None
    readings: Readings = Readings()
