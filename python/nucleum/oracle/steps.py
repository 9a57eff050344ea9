"""Pending steps: what is still to be resolved. Their fields are those of the position format."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from nucleum.rules.effects import Effect


@dataclass
class Resolve:
    """An effect that happens if it can."""

    seat: int
    effect: Effect


@dataclass
class Actions:
    """Effects that the seat may take in any order, and perhaps a Contract window around them."""

    seat: int
    effects: list[Effect]
    window: Literal["tile", "railway"] | None = None


@dataclass
class Rewards:
    """Effects that the seat must take, in any order."""

    seat: int
    effects: list[Effect]


@dataclass
class StoreUranium:
    seat: int
    count: int


@dataclass
class AdvanceIncome:
    seat: int
    count: int


@dataclass
class GainTechnology:
    seat: int
    level: int


@dataclass
class SecondReward:
    seat: int
    space: int
    """The Contract space whose reward has been paid already."""


@dataclass
class OfferRailway:
    """A tile may be placed at once: the one just taken or, if none is named, any of the pool."""

    seat: int
    tile: str | None = None


@dataclass
class Inauguration:
    seat: int
    link: str


@dataclass
class PlaceMarker:
    seat: int


@dataclass
class PlaceNucleum:
    seat: int


@dataclass
class RefillMarket:
    seat: int


@dataclass
class RefillOffer:
    seat: int
    deck: str


@dataclass
class TurbineTriggers:
    """An Energize is over, and the Turbines that pay after one do so."""

    seat: int


@dataclass
class Follower:
    """A tile may be played on top of the Chaining tile."""

    seat: int


@dataclass
class MustUnlock:
    """A Technology, with no VP in its place."""

    seat: int
    level: int


@dataclass
class Copy:
    """An opponent's immediate Technology is to be copied."""

    seat: int
    level: int


@dataclass
class EnergizeNew:
    """The Building that was just placed may be energized."""

    seat: int
    site: str


@dataclass
class OfferPatron:
    seat: int


@dataclass
class FreeActions:
    """The last chance for free actions in a railway turn or a Recharge."""

    seat: int


@dataclass
class DrawRailway:
    seat: int


@dataclass
class DrawBoxed:
    seat: int


@dataclass
class BaronJob:
    """One of a Baron's rules, with the tile, site or city that it is about."""

    seat: int
    job: str
    tile: str | None = None
    site: str | None = None
    city: str | None = None


@dataclass
class BaronActions:
    """Halves that a Baron resolves in its order of priority."""

    seat: int
    effects: list[Effect]


@dataclass
class Roll:
    seat: int


@dataclass
class DrawLogic:
    seat: int


@dataclass
class PlaceNeutral:
    city: str


@dataclass
class PlaceRubble:
    card: str


@dataclass
class PlaceMiningRubble:
    city: str


Step: TypeAlias = (
    Resolve
    | Actions
    | Rewards
    | StoreUranium
    | AdvanceIncome
    | GainTechnology
    | SecondReward
    | OfferRailway
    | Inauguration
    | PlaceMarker
    | PlaceNucleum
    | RefillMarket
    | RefillOffer
    | TurbineTriggers
    | Follower
    | MustUnlock
    | Copy
    | EnergizeNew
    | OfferPatron
    | FreeActions
    | DrawRailway
    | DrawBoxed
    | BaronJob
    | BaronActions
    | Roll
    | DrawLogic
    | PlaceNeutral
    | PlaceRubble
    | PlaceMiningRubble
)

STEP_NAMES: dict[type[Step], str] = {
    Resolve: "effect",
    Actions: "actions",
    Rewards: "rewards",
    StoreUranium: "uranium",
    AdvanceIncome: "income",
    GainTechnology: "technology",
    SecondReward: "second_reward",
    OfferRailway: "railway",
    Inauguration: "inauguration",
    PlaceMarker: "marker",
    PlaceNucleum: "nucleum",
    RefillMarket: "refill_market",
    RefillOffer: "refill_offer",
    TurbineTriggers: "turbines",
    Follower: "follower",
    MustUnlock: "unlock",
    Copy: "copy",
    EnergizeNew: "energize_new",
    OfferPatron: "patron",
    FreeActions: "free_actions",
    DrawRailway: "draw_railway",
    DrawBoxed: "draw_boxed",
    BaronJob: "baron",
    BaronActions: "baron_actions",
    Roll: "roll",
    DrawLogic: "draw_logic",
    PlaceNeutral: "neutral_building",
    PlaceRubble: "rubble",
    PlaceMiningRubble: "mining_rubble",
}
