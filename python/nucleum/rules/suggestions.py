"""Hints for misspelt words."""

import difflib
from collections.abc import Iterable

from nucleum.util.spelling import fold


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """The end of a message that suggests the closest known word; empty if none is close."""
    by_folded = {fold(name): name for name in known}
    close = difflib.get_close_matches(fold(word[:100]), by_folded, n=1)
    return f"; did you mean {by_folded[close[0]]!r}?" if close else ""
