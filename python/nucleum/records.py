"""The record format: a whole game as JSON. docs/appendix/records.md specifies it."""

from collections.abc import Callable
from typing import Annotated, Any

import msgspec

from nucleum.errors import InvalidData, naming_file
from nucleum.formats.positions import check_format
from nucleum.util.files import (
    MIB,
    StrPath,
    check_size,
    convert,
    parse_json,
    read_json,
    write_atomically,
)

__all__ = ["OutdatedRecord", "Record", "read_record"]

FORMAT = "nucleum-record"
VERSION = 1
RULES_VERSION = 1
"""Grows when a fix to the engine can make a record of the same revision replay differently."""

MAX_BYTES = 16 * MIB
MAX_ACTIONS = 100_000

SWITCH = -1
"""In an engine's log: here a clone changed to the other mode of `conversions`."""
SWITCH_TEXT = "switch conversions"


class OutdatedRecord(UserWarning):
    """A record of an older rules version no longer replays, and opens at its last position."""


class Luck(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    seed: Annotated[str, msgspec.Meta(pattern=r"\A[0-9]{1,20}\Z")]
    """As text, because many JSON readers round integers of 64 bits."""


class Record(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A whole game, as `Game.save` writes it. docs/appendix/records.md explains the fields."""

    format: str = FORMAT
    version: int = VERSION
    rules: Annotated[int, msgspec.Meta(ge=1)]
    options: dict[str, Any]
    luck: Luck
    start: dict[str, Any] | None
    """The position that the game was read from; None for a game played from the setup."""
    actions: list[str]
    """Every action and every chance outcome."""
    position: dict[str, Any]
    """The last one. Like `start`, it has no envelope."""


def write_record(path: StrPath, record: Record) -> None:
    write_atomically(path, record_bytes(path, record))


def record_bytes(path: StrPath, record: Record) -> bytes:
    """What a file of the record holds. The path is for the error, if the record is too long."""
    data = msgspec.json.format(msgspec.json.encode(record), indent=1) + b"\n"
    if len(data) > MAX_BYTES or len(record.actions) > MAX_ACTIONS:
        raise InvalidData("this game is too long for a record", file=str(path))
    return data


def read_record(path: StrPath) -> Record:
    """The record in a file, with its shape and limits checked but not yet replayed."""
    return record_in(path, lambda data: False)


def record_in(path: StrPath, is_small: Callable[[object], bool]) -> Record:
    """As `read_record`, with a quick test that data is within the limits of size and nesting."""
    data = read_json(path, MAX_BYTES)
    with naming_file(path):
        return record_from(data, is_small(data))


def parse_record(text: str) -> Record:
    return record_from(parse_json(text))


def record_from(data: object, small: bool = False) -> Record:
    if not isinstance(data, dict):
        raise InvalidData("is not a record: it must be a JSON object")
    check_format(data, FORMAT, VERSION)
    if isinstance(actions := data.get("actions"), list) and len(actions) > MAX_ACTIONS:
        raise InvalidData(f"holds more than the limit of {MAX_ACTIONS:,} actions", "actions")
    for key, value in data.items():
        if key != "actions" and not small:
            try:
                check_size(value, MIB)
            except InvalidData as error:
                raise error.under(key[:60]) from None
    record = convert(data, Record)
    if int(record.luck.seed) >= 2**64:
        raise InvalidData("must be below 2**64", "luck.seed")
    return record
