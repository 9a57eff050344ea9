"""The arguments that end a bot's spec, as in "mine.py:MyBot:depth=3:style=bold"."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

import msgspec

from nucleum.errors import InvalidOptions
from nucleum.util.spelling import shorten

_START = r":\s*([^\W\d]\w*)\s*="
# A value ends where the next argument starts, unless that is in double quotes.
_ARGUMENT = re.compile(rf'{_START}((?:"(?:\\.|[^"\\])*"|(?!{_START}).)*)', re.DOTALL)
_WHOLE = re.compile(r"[+-]?[0-9]{1,100}")
_DECIMAL = re.compile(r"[+-]?([0-9]+\.[0-9]*|\.[0-9]+|[0-9]+(?=[eE]))([eE][+-]?[0-9]+)?")
_WORDS = {"true": True, "false": False, "null": None, "True": True, "False": False, "None": None}


def argument_starts(spec: str) -> Iterator[int]:
    """Each place in the spec at which an argument could start."""
    return (found.start() for found in re.finditer(_START, spec))


def read_arguments(text: str) -> dict[str, Any]:
    """The values by name in a text such as ":depth=3:style=bold"."""
    arguments: dict[str, Any] = {}
    for found in _ARGUMENT.finditer(text):
        name, value = found[1], found[2].strip()
        if name in arguments:
            raise InvalidOptions(f"the argument {shorten(name)} is given twice")
        if name == "seed":
            raise InvalidOptions("a spec cannot set seed: each game gives its bots their seeds")
        arguments[name] = _value(name, value)
    return arguments


def write_arguments(arguments: Mapping[str, Any]) -> str:
    """The text from which `read_arguments` gives these values again."""
    try:
        text = "".join(f":{name}={json.dumps(value)}" for name, value in arguments.items())
    except (TypeError, ValueError):
        text = ""
    if read_arguments(text) != arguments:
        raise InvalidOptions(
            "a bot's arguments must be numbers, texts, True, False or None, or lists and dicts of "
            f"those, not {shorten(repr(dict(arguments)))}"
        )
    return text


def _value(name: str, text: str) -> Any:
    if not text:
        raise InvalidOptions(f'the argument {shorten(name)} has no value; an empty text is ""')
    if _WHOLE.fullmatch(text):
        return int(text)
    if _DECIMAL.fullmatch(text):
        return float(text)
    if not text.startswith(('"', "[", "{")):
        return _WORDS.get(text, text)
    try:
        return msgspec.json.decode(text)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise InvalidOptions(
            f"the argument {shorten(name)} starts as JSON, but {shorten(text)!r} is not: {error}"
        ) from None
