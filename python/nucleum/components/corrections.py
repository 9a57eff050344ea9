"""A user's corrections to the component data."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import msgspec

from nucleum.components.built_in import LATEST_REVISION
from nucleum.components.names import name_key
from nucleum.components.syntax import parse_toml
from nucleum.components.tidying import tidy
from nucleum.errors import InvalidData, naming_file
from nucleum.util.files import MIB, StrPath, check_size, read_text

SIZE_LIMIT = MIB
REVISION = "revision"
"""The key by which a file says which revision it was written for. Without it, that is 1."""


@dataclass(frozen=True, slots=True)
class Corrections:
    """Changes to the built-in components. `read_corrections` makes them."""

    content: bytes
    """JSON with sorted keys: the order of a file's entries has no meaning."""
    file: str | None = field(default=None, compare=False)
    """Where they came from, for error messages."""

    def to_dict(self) -> dict[str, Any]:
        """JSON-ready data that `read_corrections` accepts."""
        return msgspec.json.decode(self.content, type=dict[str, Any])


def read_corrections(source: StrPath | Mapping[str, Any]) -> Corrections:
    """The corrections in a TOML file, or in a mapping of the same shape.

    Keys and values are checked here. Names are checked when a ruleset is built, because they
    depend on the revision.
    """
    if isinstance(source, Mapping):
        return Corrections(_content(dict(source)))
    file = os.fsdecode(source)
    with naming_file(file):
        return Corrections(_content(parse_toml(read_text(file, SIZE_LIMIT))), file)


def _content(data: dict[str, Any]) -> bytes:
    check_size(data, SIZE_LIMIT)
    key = next((key for key in data if isinstance(key, str) and name_key(key) == REVISION), None)
    head = {} if key is None else {REVISION: _revision(data.pop(key))}
    content = msgspec.json.encode(tidy(data) | head, order="sorted")
    if len(content) > SIZE_LIMIT:
        raise InvalidData(f"is larger than the limit of {SIZE_LIMIT // MIB} MiB")
    return content


def _revision(value: object) -> int:
    if type(value) is not int or not 1 <= value <= LATEST_REVISION:
        cause = f"must be a whole number from 1 to {LATEST_REVISION}, the latest in this release"
        raise InvalidData(cause, REVISION)
    return value
