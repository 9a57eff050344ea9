"""A user's corrections to the component data."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from typing import Any, NamedTuple, TypeAlias

import msgspec

from nucleum.components.built_in import LATEST_REVISION
from nucleum.components.names import name_key
from nucleum.components.normalization import tidy
from nucleum.components.syntax import parse_toml
from nucleum.errors import InvalidData, each_of, naming_file
from nucleum.util.files import MIB, StrPath, check_size, convert, read_text, with_whole_numbers

SIZE_LIMIT = MIB
REVISION = "revision"
"""The key by which a file says which revision it was written for. Without it, that is 1."""
LAYERS = "layers"
"""The one key under which several files are stored together, as a list."""
MAX_LAYERS = 16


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

    def layers(self) -> tuple["Corrections", ...]:
        """The corrections of each file, in the order in which they apply."""
        return (self,)


@dataclass(frozen=True, slots=True)
class _Layered(Corrections):
    parts: tuple[Corrections, ...] = field(default=(), compare=False)

    def layers(self) -> tuple[Corrections, ...]:
        return self.parts


Source: TypeAlias = StrPath | Mapping[str, Any] | Corrections


class RawCorrections(NamedTuple):
    """What one file holds, not yet checked."""

    file: str | None
    data: dict[str, Any]


def read_corrections(source: Source | Sequence[Source]) -> Corrections:
    """The corrections in a TOML file or in a mapping of the same shape, or in a list of them.

    Keys and values are checked here. Names are checked when a ruleset is built, because they
    depend on the revision.
    """
    return corrections_from(read_raw(source))


def read_raw(source: Source | Sequence[Source]) -> list[RawCorrections]:
    """Each file of the source, parsed."""
    if isinstance(source, Corrections):
        return [RawCorrections(layer.file, layer.to_dict()) for layer in source.layers()]
    if isinstance(source, Mapping):
        check_size(dict(source), SIZE_LIMIT)
        if list(source) != [LAYERS]:
            return [RawCorrections(None, dict(source))]
        # Only tables, as a path would let a stored game make us read another file.
        source = convert(source[LAYERS], list[dict[str, Any]], LAYERS)
    if isinstance(source, Sequence) and not isinstance(source, str | bytes):
        each = each_of(partial(read_raw, each) for each in source[: MAX_LAYERS + 1])
        raws = list(chain(*each))
        if not 1 <= len(raws) <= MAX_LAYERS:
            raise InvalidData(f"from 1 to {MAX_LAYERS} files of corrections can apply together")
        return raws
    file = os.fsdecode(source)
    with naming_file(file):
        data = parse_toml(read_text(file, SIZE_LIMIT))
        check_size(data, SIZE_LIMIT)
    return [RawCorrections(file, data)]


def corrections_from(raws: Sequence[RawCorrections]) -> Corrections:
    """The corrections on these sheets, with their keys and values checked."""
    parts = each_of(partial(_tidied, raw) for raw in raws)
    if len(parts) == 1:
        return parts[0]
    file = " + ".join(filter(None, (part.file for part in parts))) or None
    with naming_file(file):
        return _Layered(_encoded({LAYERS: [part.to_dict() for part in parts]}), file, parts)


def _tidied(raw: RawCorrections) -> Corrections:
    with naming_file(raw.file):
        return Corrections(_content(with_whole_numbers(raw.data)), raw.file)


def _content(data: dict[str, Any]) -> bytes:
    key = next((key for key in data if isinstance(key, str) and name_key(key) == REVISION), None)
    head = {} if key is None else {REVISION: _revision(data.pop(key))}
    return _encoded(tidy(data) | head)


def _encoded(data: dict[str, Any]) -> bytes:
    content = msgspec.json.encode(data, order="sorted")
    if len(content) > SIZE_LIMIT:
        raise InvalidData(f"is larger than the limit of {SIZE_LIMIT // MIB} MiB")
    return content


def _revision(value: object) -> int:
    if type(value) is not int or not 1 <= value <= LATEST_REVISION:
        cause = f"must be a whole number from 1 to {LATEST_REVISION}, the latest in this release"
        raise InvalidData(cause, REVISION)
    return value
