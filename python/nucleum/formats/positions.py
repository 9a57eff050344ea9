"""The position format: its shape, and the envelope that carries its options."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Annotated, Any, Literal

import msgspec

from nucleum.components import LATEST_REVISION
from nucleum.editions.catalog import edition_for
from nucleum.editions.options import Options, implies_solo, make_options
from nucleum.errors import InvalidData, InvalidOptions
from nucleum.util.files import MIB, check_size, convert, with_whole_numbers

FORMAT = "nucleum-position"
VERSION = 1

MAX_HELD = 1_000_000_000
"""The most Thaler, Achievements, VP or Special VP that a seat holds. More is not gained."""
MAX_POTENTIAL = 255

EndCondition = Literal["tiles", "contracts", "recharges", "technologies", "vp"]

_Amount = Annotated[int, msgspec.Meta(ge=0, le=MAX_HELD)]
_Small = Annotated[int, msgspec.Meta(ge=0, le=99)]


class _Part(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pass


class IncomeSteps(_Part, frozen=True):
    """How far each income marker has advanced."""

    thaler: _Small
    workers: _Small
    vp: _Small


class PlacedBuilding(_Part, frozen=True):
    building: str
    site: str
    energized: bool


class PlacedMine(_Part, frozen=True):
    row: _Small
    site: str
    uranium: _Small


class PlacedTurbine(_Part, frozen=True):
    row: _Small
    site: str


class PlacedCoalMine(_Part, frozen=True):
    slot: _Small | None
    """None for a Baron, who has no Extraction tile."""
    site: str


class PlacedRailway(_Part, frozen=True):
    space: str
    tile: str
    reversed: bool


class Wagons(_Part, frozen=True):
    """A coal area's wagons at each price."""

    at_1: _Small
    at_2: _Small


class BaronPosition(_Part, frozen=True):
    queue: tuple[str, ...]
    """Front first, with the stopblock."""
    specializations: tuple[str, ...]
    park: str | None
    """The top of its stack of Parks."""


class SoloPosition(_Part, frozen=True):
    die: _Small | None
    logic_card: str | None
    logic_drawn: tuple[str, ...]
    acted: bool
    flag_lowered: _Small
    unboxed_tiles: _Small
    first_mining_rubble: str | None


class PlayerPosition(_Part, frozen=True):
    experiment: str | None
    thaler: _Amount
    workers: _Small
    achievements: _Amount
    vp: _Amount
    income: IncomeSteps
    pool: tuple[str, ...]
    played: tuple[str, ...]
    technologies: tuple[str, ...]
    contracts: tuple[tuple[str, ...], ...]
    fulfilled: tuple[str, ...]
    markers: tuple[_Small, ...]
    buildings: tuple[PlacedBuilding, ...]
    mines: tuple[PlacedMine, ...]
    turbines: tuple[PlacedTurbine, ...]
    railways: tuple[PlacedRailway, ...]
    followers: _Small = 0
    boats: tuple[str, ...] = ()
    coal_mines: tuple[PlacedCoalMine, ...] = ()
    technology_points: _Small = 0
    special_vp: _Amount = 0
    potential: Annotated[int, msgspec.Meta(ge=0, le=MAX_POTENTIAL)] = 0
    presence: str | None = None
    energized_on_board: tuple[str, ...] = ()
    patron_used: bool = False
    bid: _Small = 0
    baron: BaronPosition | None = None


class BoardPosition(_Part, frozen=True):
    market: tuple[str | None, ...]
    offer: tuple[str | None, ...]
    purple: tuple[str | None, ...]
    milestones: tuple[str | None, ...]
    segment_nucleums: tuple[bool, ...]
    nucleums: tuple[str, ...]
    coal: Mapping[str, Wagons]
    neutral: tuple[PlacedBuilding, ...]
    urban_rubble: tuple[str, ...]
    industry_rubble: tuple[str, ...]
    setup_cards: tuple[str, ...]
    removed_tiles: tuple[str, ...]
    removed_contracts: tuple[str, ...]
    neutral_boats: tuple[str, ...] = ()
    unboxed_gold: _Small = 0
    experiments: tuple[str, ...] = ()
    passed: tuple[_Small, ...] = ()


class Position(_Part, frozen=True):
    """A snapshot of the whole table: docs/appendix/positions.md, without format and options."""

    phase: Literal["setup", "play", "over", "truncated"]
    turn: Annotated[int, msgspec.Meta(ge=0, le=1_000_000)]
    turn_player: _Small
    turn_kind: Literal["tile", "railway", "recharge", "closing", "baron"] | None
    contract_fulfilled: bool
    end_conditions: tuple[EndCondition, ...]
    turns_left: _Small | None
    players: tuple[PlayerPosition, ...]
    board: BoardPosition
    action: dict[str, Any] | None
    pending: tuple[dict[str, Any], ...]
    unlocked: bool = False
    solo: SoloPosition | None = None

    def to_json(self) -> str:
        """These fields as JSON, without the format and options that `to_dict` adds."""
        return encoded(self).decode()


def encoded(position: Position) -> bytes:
    """`Position.to_json` in UTF-8."""
    try:
        return msgspec.json.encode(position)
    except (TypeError, ValueError, OverflowError) as error:
        raise InvalidData(f"holds a value that JSON cannot: {error}") from None


def wrap(options: Options, position_json: bytes) -> dict[str, Any]:
    """The public form of a position."""
    stored = options.to_dict()
    del stored["chance"]
    body = msgspec.json.decode(position_json)
    return {"format": FORMAT, "version": VERSION, "options": stored, **body}


def unwrap(data: object) -> tuple[Options, Position]:
    """The options and the position in what `wrap` gave, with their shape checked."""
    options, body = open_envelope(data)
    return options, convert(body, Position)


def open_envelope(data: object, plain: bool = False) -> tuple[Options, dict[str, Any]]:
    """The options of a position, and its other fields as they are.

    `plain` data is known to be within the limits, and of JSON's own types without floats.
    """
    if not isinstance(data, dict):
        raise InvalidData(f"a position is a dict, not {type(data).__name__}")
    if not plain:
        check_size(data, MIB)
    version = with_whole_numbers(data.get("version", VERSION))
    check_format({"format": data.get("format", FORMAT), "version": version}, FORMAT, VERSION)
    body = dict(data)
    body.pop("format", None)
    body.pop("version", None)
    options = body.pop("options", {})
    if not (plain and isinstance(options, dict)):
        options = convert(options, dict[str, Any], "options")
    if "format" not in data and options.get("revision") is None:
        # Every release writes the format, so a person typed this for the game of today.
        options = options | {"revision": LATEST_REVISION}
    options = _seating(body.get("players"), options) | options
    return stored_options(options if plain else with_whole_numbers(options), plain), body


def _seating(seats: object, options: dict[str, Any]) -> dict[str, int]:
    """The options that follow from the list of seats."""
    if not isinstance(seats, list | tuple):
        return {"players": 1 if implies_solo(options) else 2}
    barons = sum(isinstance(seat, dict) and seat.get("baron") is not None for seat in seats)
    if barons:
        return {"players": 1, "barons": barons}
    return {"players": 1 if implies_solo(options) else len(seats)}


_READERS = {
    FORMAT: "; this is a position, which `nucleum show` and `Game.from_dict` read",
    "nucleum-record": "; this is a record, which `nucleum replay` and `nucleum.load` read",
}


def check_format(data: Mapping[str, Any], name: str, newest: int) -> None:
    """Refuse data of another format, or of a version that this release does not know."""
    if not isinstance(data.get("format"), str) or data["format"] != name:
        found = data.get("format")
        hint = _READERS.get(found, "") if isinstance(found, str) else ""
        raise InvalidData(f'must be "{name}"{hint}', "format")
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise InvalidData("must be a whole number from 1", "version")
    if version > newest:
        raise InvalidData(
            f"is newer than this release reads ({newest}); upgrade nucleum", "version"
        )


def stored_options(data: object, plain: bool = False) -> Options:
    """Options as a position or a record holds them. `plain` is as in `open_envelope`."""
    if plain:
        with suppress(UnicodeError):
            return options_in(msgspec.json.encode(data))
    given = dict(convert(data, dict[str, Any], "options"))
    # A path here would let a stored file make us read another one.
    convert(given.get("components"), dict[str, Any] | None, "options.components")  # type: ignore[arg-type]
    # What is stored must not change its meaning when the latest revision does.
    if given.get("revision") is None:
        given["revision"] = 1
    try:
        options = make_options(given.pop("players", None), given)
        edition_for(options)
    except InvalidOptions as error:
        raise InvalidData(str(error), "options") from None
    except InvalidData as error:
        raise error.under("options.components") from None
    return options


@lru_cache(maxsize=32)
def options_in(json: bytes) -> Options:
    """The stored options in this JSON. Games mostly share theirs, so they are checked once."""
    return stored_options(msgspec.json.decode(json))


def with_defaults(data: Any) -> Any:
    """A position's data with the optional fields filled in; as it is, if it has another shape."""
    try:
        return msgspec.json.decode(convert(data, Position).to_json())
    except InvalidData:
        return data


def first_difference(ours: object, theirs: object, place: str) -> str:
    """The deepest place under `place` at which two unequal pieces of JSON data first differ."""
    if isinstance(ours, dict) and isinstance(theirs, dict) and ours.keys() == theirs.keys():
        key = next(key for key in ours if ours[key] != theirs[key])
        return first_difference(ours[key], theirs[key], f"{place}.{key}")
    if isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        index = next(i for i, value in enumerate(ours) if value != theirs[i])
        return first_difference(ours[index], theirs[index], f"{place}[{index}]")
    return place
