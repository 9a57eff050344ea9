"""What the solo game adds to a ruleset, and the jobs that a Baron's pending steps name."""

from enum import IntEnum, auto
from itertools import permutations, product
from typing import Literal

import msgspec

from nucleum.rules.baron import BaronCard
from nucleum.rules.terms import FACTORY, LABORATORY, RESIDENCE, Icon

BUILDING_TYPES = (RESIDENCE, FACTORY, LABORATORY)
SPECIALIZATIONS = ("Development", "Industrialization", "Urbanization", "Contracts")


class LogicCard(msgspec.Struct, frozen=True):
    """The face of a Logic card."""

    tiebreak: Literal["highest", "lowest"]
    urbanize: tuple[Icon, ...]
    industrialize: Literal["mine", "turbine", "fewest"]

    @property
    def name(self) -> str:
        return " ".join((self.tiebreak, *self.urbanize, self.industrialize))


LOGIC_FACES = tuple(
    LogicCard(*face)  # type: ignore[arg-type]
    for face in product(
        ("highest", "lowest"), permutations(BUILDING_TYPES), ("mine", "turbine", "fewest")
    )
)
"""Every face that a card could have, in the order of their ids."""


class Solo(msgspec.Struct, frozen=True, kw_only=True):
    """The Barons take the seats after the player's."""

    barons: int
    sly: bool
    logic_cards: tuple[LogicCard, ...]
    patrons: tuple[str, ...]
    """The Experiments that give a Baron a Patron card."""
    governors: tuple[str, ...]
    """Those with which its Government Buildings score 1 more for each Building."""
    die: tuple[int, ...] = (1, 1, 2, 2, 3, 4)
    stopblock: str = "Directive"
    milestone_vp: tuple[int, ...] = (2, 4, 6, 8)
    reaches_flag: bool = False
    fee_vp: int = 1
    inauguration_vp: int = 1
    leftover_vp: int = 1
    cards: tuple[BaronCard, ...] = ()
    """They hold all that the Barons do, and have set the die and the amounts above."""


class Job(IntEnum):
    """The rules that can be a Baron's pending step, by their names in lower case.

    Positions, observations and keys hold these, so their order never changes.
    """

    SETUP = 0
    UNBOX_TILE = auto()
    FIRST_BUILDING = auto()
    START_IN = auto()
    SHUFFLE = auto()
    SPECIALIZE = auto()
    NEXT_PARK = auto()
    TURN = auto()
    FOLLOW = auto()
    PUT_BACK = auto()
    FINISH = auto()
    ACTIONS = auto()
    BOAT = auto()
    PARK = auto()
    URBANIZE = auto()
    INDUSTRIALIZE = auto()
    DEVELOP = auto()
    CONTRACT = auto()
    ENERGIZE = auto()
    FREE_ENERGIZE = auto()
    ENERGIZE_NEW = auto()
    IMPORT_COAL = auto()
    MARKETEER_CONTRACT = auto()
    DISCARD_CARD = auto()


SUBJECTS = {
    Job.START_IN: "city",
    Job.SHUFFLE: "tile",
    Job.FOLLOW: "tile",
    Job.PUT_BACK: "tile",
    Job.FINISH: "tile",
    Job.ENERGIZE_NEW: "site",
    Job.IMPORT_COAL: "city",
}
"""The field that a job's step fills. The other jobs fill none."""

SETUP_JOBS = frozenset(job for job in Job if job < Job.TURN)
PLAY_JOBS = frozenset(job for job in Job if job >= Job.SHUFFLE and job is not Job.ACTIONS)
"""`ACTIONS` is in neither: it stands for a `baron_actions` step, which lists effects."""
