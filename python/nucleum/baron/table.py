"""What an engine offers the Baron: a view of the position, and primitive operations on it."""

from collections.abc import Sequence
from typing import Any, Protocol

from nucleum.baron.bits import Bits


class Table(Protocol):
    """A position, as the Baron whose step was last taken sees it.

    Things are named by their index in the ruleset; effects by theirs in `all_effects`. An operation
    that does not fit the position raises `InvalidData`.
    """

    # Steps

    def take_step(self) -> tuple[int, Any] | None:
        """Remove the next step if it is `baron` or `baron_actions`; return its job and argument.

        The argument is the step's tile, site or city, or None; for `Job.ACTIONS`, its effects.
        """

    def keep_step(self) -> None:
        """Put the step last taken back."""

    def push(self, job: int, subject: int | None = None) -> None:
        """Make this job the next step."""

    def push_actions(self, effects: Sequence[int]) -> None: ...
    def push_roll(self) -> None: ...
    def push_logic_draw(self) -> None: ...
    def push_market_refill(self) -> None: ...

    @property
    def told(self) -> bool:
        """Whether events are being made. A `cause` below is that of the change's event."""

    def tell(self, text: str, rule: str | None) -> None:
        """Add a `baron` event."""

    # The turn

    @property
    def seat(self) -> int: ...
    @property
    def turn_player(self) -> int: ...
    @property
    def turns_left(self) -> int | None: ...
    @property
    def die(self) -> int | None: ...
    @property
    def logic_card(self) -> int | None:
        """An index into `LOGIC_FACES`."""

    @property
    def acted(self) -> bool: ...
    def set_acted(self, acted: bool) -> None:
        """Outside the Baron's own turn, it changes nothing."""

    def clear_die(self) -> None: ...
    def discard_logic_card(self) -> None: ...

    # The Baron's supply

    @property
    def experiment(self) -> int: ...
    @property
    def thaler(self) -> int: ...
    @property
    def workers(self) -> int: ...
    @property
    def queue(self) -> list[int]:
        """A new list, front first."""

    @property
    def contracts(self) -> int:
        """How many lie face down."""

    @property
    def markers(self) -> list[int]: ...
    @property
    def specializations(self) -> Bits: ...
    @property
    def park(self) -> int | None: ...
    @property
    def unbuilt(self) -> Bits:
        """Every Building above level 0 that it has not built."""

    @property
    def mines_left(self) -> int:
        """Without the Chief Miner's own; likewise `turbines_left`."""

    @property
    def turbines_left(self) -> int: ...
    def gain(self, cause: str, *, thaler: int = 0, workers: int = 0, vp: int = 0) -> None:
        """Workers that the reserve lacks are lost. Only a Sly Baron's VP can reach the flag."""

    def pay(self, cause: str, thaler: int) -> None: ...
    def set_queue(self, queue: Sequence[int]) -> None: ...
    def discard_contracts(self) -> None: ...
    def place_marker(self, space: int) -> None:
        """Then hold King's Day if it is due, and trigger the end if every Baron has four."""

    def specialize(self, card: int) -> None: ...
    def set_park(self, park: int | None) -> None: ...

    # The side board and the decks

    @property
    def market(self) -> list[int]:
        """Left to right, without the empty slots; likewise `offer`, top to bottom."""

    @property
    def offer(self) -> list[int]: ...
    @property
    def unseen_tiles(self) -> Bits: ...
    @property
    def setup_cards(self) -> Bits:
        """Those drawn."""

    def take_tile(self, tile: int) -> None:
        """Slide the market. Unless the tile joins the queue, it has left the game."""

    def unbox_tile(self, tile: int) -> None:
        """Take an advanced tile from the box, and not from the deck."""

    def take_contract(self, contract: int) -> None:
        """Lay it face down, and push the refill of the offer."""

    def reveal_card(self, card: int) -> None: ...
    def lower_flag(self) -> None:
        """By 1, to no less than 1. If a seat has then reached it, the Baron meets the condition."""

    # The map

    @property
    def buildings(self) -> Bits:
        """The sites of the Baron's Buildings."""

    @property
    def industry(self) -> Bits:
        """The sites of its Mines, Turbines and Coal Mines."""

    @property
    def presence(self) -> Bits:
        """The cities of all its networks."""

    @property
    def player_presence(self) -> Bits: ...
    @property
    def networks(self) -> list[Bits]: ...
    @property
    def grids(self) -> list[Bits]:
        """For each plant, the cities that lines join to it."""

    @property
    def fuel_grids(self) -> list[Bits]:
        """Likewise, by lines and the Baron's Boats."""

    @property
    def neutral(self) -> Bits: ...
    @property
    def energized(self) -> Bits: ...
    @property
    def taken_urban(self) -> Bits:
        """By a piece or by Rubble; likewise `taken_industry`."""

    @property
    def taken_industry(self) -> Bits: ...
    @property
    def first_mining_rubble(self) -> int | None: ...
    @property
    def laid(self) -> Bits:
        """The railway spaces that hold a tile, numbered link by link."""

    @property
    def nucleums(self) -> Bits:
        """Plants."""

    @property
    def wagons(self) -> list[tuple[int, int]]:
        """For each coal area, its wagons at 1 and at 2."""

    @property
    def fleets(self) -> list[Bits]:
        """The lanes with a Boat of each seat, and last those with a Neutral one."""

    def building_on(self, site: int) -> int: ...
    def half(self, space: int, side: int) -> tuple[int, int]:
        """The owner of a railway, and the index in `Color` of the half that faces one end.

        Side 0 is the link's first city. The halves of a seat with wild railways are wild.
        """

    def build(self, building: int, site: int) -> None: ...
    def industrialize(self, site: int, special: bool) -> None:
        """Place the site's kind of piece from the first row that has one.

        `special` takes it from the Chief Miner's row, and it may replace the first Mining Rubble.
        A Coal Mine takes a Worker from the supply.
        """

    def lay(self, tile: int, space: int, reversed: bool) -> None:
        """Move the tile from the queue, with a Worker; push the inauguration and the matches."""

    def place_boat(self, lane: int) -> None: ...
    def flip(self, site: int) -> None: ...
    def import_coal(self, area: int) -> None:
        """Change a wagon as one import does."""
