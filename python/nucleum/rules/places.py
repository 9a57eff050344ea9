"""Places in component data, as error messages give them."""

import json
import re
from collections.abc import Iterable
from typing import TypeAlias

from nucleum.errors import FaultDetails, InvalidData
from nucleum.util.spelling import shorten

MAX_NAME_LENGTH = 40

Place: TypeAlias = tuple[str | int, ...]
"""Keys and list indices, from the top of the file."""


def place_text(place: Place) -> str:
    """The place as a dotted key, as `buildings."Factory I".benefit[0]`."""
    text = ""
    for step in place:
        if isinstance(step, int):
            text += f"[{step}]"
        elif re.fullmatch(r"[A-Za-z0-9_-]{1,60}", step):
            text += f".{step}"
        else:
            text += "." + json.dumps(shorten(step), ensure_ascii=not step.isprintable())
    return text.removeprefix(".")


def fault(
    place: Place, cause: str, unknown: str | None = None, missing: Iterable[str] = ()
) -> InvalidData:
    """The error for a fault at this place, with any name that is unknown or fields that lack."""
    details = FaultDetails(place, unknown, tuple(missing))
    return InvalidData(cause, place_text(place) or None, details=details)
