"""Parses a user's TOML text."""

import re
from typing import Any

from nucleum.errors import InvalidData
from nucleum.util.files import MAX_NESTING, TOO_DEEP
from nucleum.util.spelling import shorten

# tomli bounds nesting, but lets a key have 1,000 parts, and takes quadratic time on each such line.
_KEY_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_LONG_KEY = rf"(?m)^[ \t\[]*+(?:{_KEY_PART}[ \t]*+\.[ \t]*+){{{MAX_NESTING + 1}}}"


def parse_toml(text: str) -> dict[str, Any]:
    """The data in the text, or `InvalidData` with the line."""
    import tomli

    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    if found := re.search(_LONG_KEY, text):
        line = text.count("\n", 0, found.start()) + 1
        raise InvalidData(TOO_DEEP, f"line {line}")
    try:
        return tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        cause = f"is not valid TOML: {shorten(error.msg, 200)}{_hint(text[error.pos :][:1])}"
        raise InvalidData(cause, f"line {error.lineno}, column {error.colno}") from None
    except RecursionError:
        raise InvalidData(TOO_DEEP) from None
    except ValueError:
        raise InvalidData("holds a number with too many digits") from None


def _hint(stopped_at: str) -> str:
    if stopped_at in {*"\u2018\u2019\u201c\u201d\u201e"}:
        return "; use straight quotes"
    if stopped_at.isalpha():
        return '; put text, and names with spaces or accents, in quotes, as "Brüx"'
    return ""
