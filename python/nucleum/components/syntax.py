"""Parses a user's TOML text."""

import re
import tomllib
from typing import Any

from nucleum.errors import InvalidData
from nucleum.util.files import MAX_NESTING
from nucleum.util.spelling import shorten

# A string matches even if it is never closed, which keeps the scan linear.
_TOKEN = re.compile(
    r'"""(?:[^"\\]|\\.|"(?!""))*+"{0,5}'
    r"|'''(?:[^']|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#[^\n]*+"
    r"|[\[\]{}.,=\n]",
    re.DOTALL,
)
_POSITION = re.compile(r"(.*) \(at (line ([0-9]+), column ([0-9]+)|end of document)\)", re.DOTALL)


def parse_toml(text: str) -> dict[str, Any]:
    """The data in the text, or `InvalidData` with the line."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    _check_nesting(text)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        found = _POSITION.fullmatch(str(error))
        cause, place = (found[1], found[2]) if found else (str(error), None)
        hint = _hint(text, int(found[3]), int(found[4])) if found and found[3] else ""
        raise InvalidData(f"is not valid TOML: {shorten(cause, 200)}{hint}", place) from None
    except ValueError:
        raise InvalidData("holds a number with too many digits") from None


def _check_nesting(text: str) -> None:
    """Runs first, as the parser recurses on brackets and takes quadratic time on dotted keys."""
    depth = dots = 0
    for match in _TOKEN.finditer(text):
        token = match[0]
        if token == ".":
            dots += 1
        elif token[0] not in "\"'":
            dots = 0
            depth = max(0, depth + (token in "[{") - (token in "]}"))
        if depth + dots > MAX_NESTING:
            line = text.count("\n", 0, match.start()) + 1
            raise InvalidData(
                f"nests deeper than the limit of {MAX_NESTING} levels", f"line {line}"
            )


def _hint(text: str, line: int, column: int) -> str:
    stopped_at = text.split("\n")[line - 1][column - 1 : column]
    if stopped_at and stopped_at in "\u2018\u2019\u201c\u201d\u201e":
        return "; use straight quotes"
    if stopped_at.isalpha():
        return '; put text, and names with spaces or accents, in quotes, as "Brüx"'
    return ""
