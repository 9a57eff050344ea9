"""Everything on the table. Whatever follows from it is worked out when it is needed."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal, Protocol, TypeAlias

from nucleum.editions.options import Options
from nucleum.formats.events import Event, Kind, Track
from nucleum.oracle.box import Box
from nucleum.oracle.decisions import Decision
from nucleum.oracle.journal import Journal
from nucleum.oracle.steps import Step
from nucleum.rules.content import Building, Experiment
from nucleum.rules.ruleset import IndustrySite, Ruleset, UrbanSite
from nucleum.rules.solo import Solo as SoloRules
from nucleum.rules.terms import TRACKS

EndCondition: TypeAlias = Literal["tiles", "contracts", "recharges", "technologies", "vp"]

Observer: TypeAlias = Callable[[str, str], object]
"""Is told a category and a name whenever a rule comes into play. See `Game.observer`."""


@dataclass
class Built:
    """An Urban Building on the map."""

    building: Building
    site: UrbanSite
    energized: bool = False


@dataclass
class Mine:
    site: IndustrySite
    uranium: int = 0


@dataclass(frozen=True)
class Railway:
    owner: int
    tile: str
    reversed: bool


@dataclass
class Wagons:
    """A coal area's wagons at each price."""

    at_1: int
    at_2: int = 0


@dataclass
class Baron:
    """What only a Baron's seat has."""

    queue: list[str] = field(default_factory=list)
    specializations: set[str] = field(default_factory=set)
    park: str | None = None


@dataclass
class Solo:
    """What only a solo game has."""

    die: int | None = None
    logic_card: str | None = None
    logic_drawn: list[str] = field(default_factory=list)
    acted: bool = False
    flag_lowered: int = 0
    unboxed_tiles: int = 0
    first_mining_rubble: str | None = None


@dataclass
class Player:
    thaler: int
    workers: int
    """Those in the supply, ready to be spent."""
    contracts: list[list[str]]
    """What lies on each Contract space."""
    experiment: Experiment | None = None
    achievements: int = 0
    vp: int = 0
    income: dict[str, int] = field(default_factory=lambda: dict.fromkeys(TRACKS, 0))
    pool: set[str] = field(default_factory=set)
    played: set[str] = field(default_factory=set)
    technologies: set[str] = field(default_factory=set)
    fulfilled: set[str] = field(default_factory=set)
    markers: list[int] = field(default_factory=list)
    buildings: list[Built] = field(default_factory=list)
    mines: dict[int, Mine] = field(default_factory=dict)
    """By row of the player board."""
    turbines: dict[int, IndustrySite] = field(default_factory=dict)
    railways: dict[str, Railway] = field(default_factory=dict)
    """By space."""
    followers: int = 0
    """The played tiles that lie on a Chaining tile."""
    boats: set[str] = field(default_factory=set)
    coal_mines: dict[int, IndustrySite] = field(default_factory=dict)
    """By slot of the Extraction tile; for a Baron, which has no such tile, by the site's index."""
    technology_points: int = 0
    special_vp: int = 0
    potential: int = 0
    """Temporary Potential tiles."""
    presence: str | None = None
    energized_on_board: set[str] = field(default_factory=set)
    patron_used: bool = False
    bid: int = 0
    baron: Baron | None = None

    @property
    def recharges(self) -> int:
        """A Baron's first marker is placed in the setup."""
        return len(self.markers) - (self.baron is not None)

    @property
    def slots_in_use(self) -> int:
        return len(self.played) - self.followers

    def industry_sites(self) -> list[IndustrySite]:
        """Where the Mines, Turbines and Coal Mines are."""
        mines = (mine.site for mine in self.mines.values())
        return [*mines, *self.turbines.values(), *self.coal_mines.values()]

    @property
    def uranium(self) -> int:
        return sum(mine.uranium for mine in self.mines.values())


@dataclass
class Board:
    """What belongs to nobody."""

    market: list[str | None]
    offer: list[str | None]
    purple: list[str | None]
    milestones: list[str | None]
    segment_nucleums: list[bool]
    coal: dict[str, Wagons]
    industry_rubble: set[str]
    urban_rubble: set[str] = field(default_factory=set)
    nucleums: set[str] = field(default_factory=set)
    neutral: list[Built] = field(default_factory=list)
    setup_cards: set[str] = field(default_factory=set)
    removed_tiles: set[str] = field(default_factory=set)
    removed_contracts: set[str] = field(default_factory=set)
    neutral_boats: list[str] = field(default_factory=list)
    unboxed_gold: int = 0
    experiments: set[str] = field(default_factory=set)
    """Those revealed for the seats to pick from."""
    passed: list[int] = field(default_factory=list)


class BegunAction(Protocol):
    """What the rest of the oracle asks of the action under way. `UnderWay` implements it."""

    kind: ClassVar[str]

    def proceed(self, state: State) -> Decision | None: ...
    def can_finish(self, state: State) -> bool: ...
    def cubes_set_aside(self, row: int) -> int: ...


@dataclass
class State:
    box: Box
    options: Options
    players: list[Player]
    board: Board
    phase: Literal["setup", "play", "over", "truncated"] = "setup"
    turn: int = 0
    turn_player: int = 0
    turn_kind: Literal["tile", "railway", "recharge", "closing", "baron"] | None = None
    contract_fulfilled: bool = False
    unlocked: bool = False
    """Whether this turn's Technology has been bought with points."""
    end_conditions: set[EndCondition] = field(default_factory=set)
    turns_left: int | None = None
    action: BegunAction | None = None
    pending: list[Step] = field(default_factory=list)
    solo: Solo | None = None
    barons_steps: int = 0
    """Those that Barons have added since a Baron's turn last opened. No part of a position."""
    presence_moves: int = 0
    """How often Presence markers have been moved. No part of a position."""
    observer: Observer | None = None
    journal: Journal | None = None
    """None in a state that is only tried out."""

    @property
    def ruleset(self) -> Ruleset:
        return self.box.ruleset

    @property
    def solo_rules(self) -> SoloRules:
        assert self.ruleset.solo is not None
        return self.ruleset.solo

    def clockwise(self, seat: int) -> list[int]:
        """Every seat, starting with this one."""
        seats = len(self.players)
        return [(seat + offset) % seats for offset in range(seats)]

    def reserve(self, seat: int) -> int:
        """Workers that are neither in the supply nor on the map."""
        player = self.players[seat]
        on_map = len(player.railways) + len(player.coal_mines)
        return self.ruleset.setup.total_workers - player.workers - on_map

    def buildings(self) -> list[Built]:
        """Every Building on the map, Neutral ones too."""
        return [*self.board.neutral, *(b for player in self.players for b in player.buildings)]

    def railways(self) -> dict[str, Railway]:
        """Every railway on the map, by space."""
        return {space: r for player in self.players for space, r in player.railways.items()}

    def push(self, *steps: Step) -> None:
        """Put steps ahead of everything that is pending, in the order given."""
        self.pending[:0] = steps

    def drop_step(self) -> None:
        """Remove the step that is being worked on."""
        del self.pending[0]

    def tell(self, kind: Kind, seat: int | None = None, **fields: Any) -> None:
        """Write down an event. The journal works out its index when it is read."""
        if self.journal:
            self.journal.add(Event(0, self.turn, seat, kind, **fields))

    def tell_track(self, seat: int, track: Track, amount: int) -> None:
        """Write down that an income or a number of tokens changes by this amount, unless by 0."""
        if amount:
            self.tell("track", seat, resource=track, amount=amount)

    def note(self, category: str, name: str) -> None:
        if self.observer:
            self.observer(category, name)
