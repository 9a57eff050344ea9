"""The user's own declarations, to and from JSON data."""

from typing import Any

import msgspec

from nucleum.errors import InvalidData, InvalidOptions
from nucleum.rules import Content
from nucleum.util.files import MIB, check_size, convert, with_whole_numbers
from nucleum.util.spelling import shorten

MAX_DECLARATIONS = 256

_KINDS = "Experiment, Contract, MilestoneTile, Tile, Building or BaronCard"


def read_content(value: object) -> tuple[Content, ...]:
    """Checked copies of declarations, or of their JSON data. Names are checked with the ruleset."""
    if value is None:
        return ()
    items = [value] if isinstance(value, Content) else value
    if not isinstance(items, list | tuple):
        raise InvalidOptions(
            f"content must be a list of declarations ({_KINDS}), not a {type(value).__name__}"
        )
    if len(items) > MAX_DECLARATIONS:
        raise InvalidOptions(f"content holds more than {MAX_DECLARATIONS} declarations")
    return tuple(_declaration(item, index) for index, item in enumerate(items))


def content_data(content: tuple[Content, ...]) -> list[Any]:
    """JSON-ready data that `read_content` accepts."""
    return msgspec.json.decode(msgspec.json.encode(content), type=list[Any])


def _declaration(item: object, index: int) -> Content:
    if not isinstance(item, Content | dict):
        raise InvalidOptions(f"content[{index}] must be an {_KINDS}, not a {type(item).__name__}")
    try:
        # Constructors check nothing, so a declaration is read back from its own data.
        data = item if isinstance(item, dict) else msgspec.to_builtins(item)
        # Nested as in a position, which must stay within the limit too.
        check_size({"options": {"content": [data]}}, MIB)
        declaration: Content = convert(with_whole_numbers(data), Content)  # type: ignore[arg-type]
    except RecursionError:
        raise InvalidOptions(f"{_label(item, index)}: nests too deeply") from None
    except (InvalidData, TypeError, UnicodeError) as error:
        raise InvalidOptions(f"{_label(item, index)}: {error}") from None
    return declaration


def _label(item: Content | dict[Any, Any], index: int) -> str:
    if isinstance(item, dict):
        kind, name = item.get("type"), item.get("name")
    else:
        kind, name = type(item).__name__, item.name
    if isinstance(kind, str) and kind.isidentifier() and isinstance(name, str):
        return f"content[{index}] ({shorten(kind)} {shorten(name)!r})"
    return f"content[{index}]"
