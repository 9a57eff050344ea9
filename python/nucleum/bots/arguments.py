"""The arguments that end a bot's spec, as in "mine.py:MyBot:depth=3", and lists of specs."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import msgspec

from nucleum.errors import InvalidData, InvalidOptions
from nucleum.util.files import parse_json
from nucleum.util.spelling import shorten

_START = r":\s*([^\W\d]\w*)\s*="
# A value ends where the next argument starts, unless that is in double quotes.
_ARGUMENT = re.compile(rf'{_START}((?:"(?:\\.|[^"\\])*"|(?!{_START}).)*)', re.DOTALL)
_COMMA_OR_JSON = re.compile(rf',|{_START}\s*(?=["\[{{])')
_QUOTED_SPEC = re.compile(r'\s*("(?:\\.|[^"\\])*")\s*(?=,|\Z)')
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


def split_specs(text: str) -> list[str]:
    """The specs of a list. Commas part them, except in a JSON value or a spec in double quotes."""
    specs, start = [], 0
    while start <= len(text):
        if quoted := _QUOTED_SPEC.match(text, start):
            end = quoted.end()
            specs.append(_value("in quotes", quoted[1]))
        else:
            end = _end_of_spec(text, start)
            specs.append(text[start:end].strip())
        start = end + 1
    return specs


def join_specs(specs: Iterable[str]) -> str:
    """The text from which `split_specs` gives these specs again."""
    return ",".join(spec if _needs_no_quotes(spec) else json.dumps(spec) for spec in specs)


def _needs_no_quotes(spec: str) -> bool:
    return not spec.startswith('"') and split_specs(f"{spec},") == [spec, ""]


def _end_of_spec(text: str, at: int) -> int:
    while found := _COMMA_OR_JSON.search(text, at):
        if found[0] == ",":
            return found.start()
        try:
            at = json.JSONDecoder().raw_decode(text, found.end())[1]
        except (ValueError, RecursionError):
            # The rest stays one spec, whose reader names the fault in its JSON.
            break
    return len(text)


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
        parse_json(text)
        # Decoded again, because a bot must get [1.0] as a list of floats, which is how it is typed.
        return msgspec.json.decode(text)
    except (ValueError, InvalidData) as error:
        raise InvalidOptions(
            f"the argument {shorten(name)} starts as JSON, but {shorten(text)!r} is not: {error}"
        ) from None
