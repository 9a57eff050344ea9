"""Reading and writing users' files, within the stated limits."""

import json
import math
import os
import re
from collections import Counter
from pathlib import Path
from typing import Any, TypeGuard, TypeVar

import msgspec

from nucleum.errors import InvalidData, naming_file
from nucleum.util.spelling import shorten
from nucleum.util.writing import replace_file, write_through

MIB = 1 << 20
MAX_NESTING = 32
TOO_DEEP = f"nests deeper than the limit of {MAX_NESTING} levels"

_SIZED = (str, dict, list, tuple)

StrPath = str | os.PathLike[str]
T = TypeVar("T")


def read_bytes(path: StrPath, limit: int) -> bytes:
    """The contents of a file of at most `limit` bytes."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise InvalidData(f"cannot be read: {reason}", file=str(path)) from None
    if len(data) > limit:
        raise InvalidData(f"is larger than the limit of {limit // MIB} MiB", file=str(path))
    return data


def read_text(path: StrPath, limit: int) -> str:
    """The text of a UTF-8 or UTF-16 file of at most `limit` bytes."""
    import webencodings

    data = read_bytes(path, limit)
    try:
        return str(webencodings.decode(data, "utf-8", errors="strict")[0])
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(error.encoding).count("\n") + 1
        cause = "is not UTF-8 text; save it as UTF-8"
        raise InvalidData(cause, f"line {line}", str(path)) from None


def read_json(path: StrPath, limit: int) -> Any:
    """The data in a JSON file of at most `limit` bytes."""
    with naming_file(path):
        return parse_json(read_text(path, limit))


def parse_json(text: str) -> Any:
    """The data in a JSON text, or `InvalidData`. 2.0 is read as 2; a repeated key is refused."""
    try:
        data = _decode(text)
        # msgspec keeps the last of two keys, and has no hook that would show the first.
        if _may_repeat_keys(text, data):
            _check_keys(text)
    except msgspec.DecodeError as error:
        found = re.fullmatch(r"(.*) \(byte ([0-9]+)\)", str(error), re.DOTALL)
        line = text.encode().count(b"\n", 0, int(found[2])) + 1 if found else None
        cause = f"is not a complete JSON document ({found[1] if found else error})"
        raise InvalidData(cause, f"line {line}" if line else None) from None
    except RecursionError:
        raise InvalidData(TOO_DEEP) from None
    return data


def _parse_number(text: str) -> int | float:
    """The number that JSON spells with a fraction or an exponent."""
    if math.isinf(number := float(text)):
        raise ValueError("Number out of range")
    return int(number) if is_whole(number) else number


def is_whole(value: object) -> TypeGuard[float]:
    """Whether this is a float that stands for one whole number. Past 2**53 it may be rounded."""
    return isinstance(value, float) and value.is_integer() and abs(value) < 2**53


def with_whole_numbers(data: Any) -> Any:
    """JSON-like data with an int for each float that is whole."""
    if isinstance(data, dict):
        return {key: with_whole_numbers(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [with_whole_numbers(item) for item in data]
    return int(data) if is_whole(data) else data


def _may_repeat_keys(text: str, data: object) -> bool:
    """Data that has lost a key has fewer colons than its text, unless an escape spells one."""
    colons = text.count(":")
    return colons > 1 and ("\\u003" in text or msgspec.json.encode(data).count(b":") != colons)


def _refuse_repeats(pairs: list[tuple[str, Any]]) -> None:
    if len(dict(pairs)) < len(pairs):
        ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise InvalidData(f"has the key {shorten(key)!r} twice in one object")


_decode = msgspec.json.Decoder(float_hook=_parse_number).decode
_check_keys = json.JSONDecoder(object_pairs_hook=_refuse_repeats).decode


def write_atomically(path: StrPath, data: bytes) -> None:
    """Replace the file in one step, so that a failure leaves the old one whole.

    The file keeps its mode. A pipe, a device or a path such as /dev/stdout is written through.
    """
    try:
        if not write_through(Path(path), data):
            replace_file(Path(path), data)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None


def check_size(data: object, limit: int) -> None:
    """Refuse data that nests too deeply, or that cannot fit `limit` bytes as JSON."""
    level, size = [data], 0
    for _ in range(MAX_NESTING + 1):
        sized = [value for value in level if isinstance(value, _SIZED)]
        size += len(level) + sum(map(len, sized))
        if size > limit:
            raise InvalidData(f"is larger than the limit of {limit // MIB} MiB")
        below: list[object] = []
        for value in sized:
            if not isinstance(value, str):
                below += value
                if isinstance(value, dict):
                    below += value.values()
        if not below:
            return
        level = below
    raise InvalidData(TOO_DEEP)


def convert(data: Any, schema: type[T], place: str = "") -> T:
    """The data as the schema's type, or `InvalidData` with the place under `place`."""
    try:
        return msgspec.convert(data, schema)
    except msgspec.ValidationError as error:
        found = re.fullmatch(r"(.*) - at `(?:key` in `)?\$(.*)`", str(error), re.DOTALL)
        cause, inner = found.groups() if found else (str(error), "")
        raise InvalidData(shorten(cause, 200), (place + inner).lstrip(".") or None) from None
    except UnicodeEncodeError:
        raise InvalidData("holds text that is not valid Unicode", place or None) from None
