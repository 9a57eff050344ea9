"""The log as lines for a terminal."""

import textwrap
from collections.abc import Iterable, Iterator
from itertools import groupby

from nucleum.formats.log import LogEntry


def entry_lines(entry: LogEntry, width: int) -> Iterator[str]:
    """Its text, and under that a Baron's reason."""
    wrapper = textwrap.TextWrapper(width, "  ", "      ", break_on_hyphens=False)
    yield from wrapper.wrap(entry.text)
    if entry.rule:
        wrapper.initial_indent = "    Why: "
        wrapper.subsequent_indent = " " * len(wrapper.initial_indent)
        yield from wrapper.wrap(entry.rule)


def heading(entry: LogEntry) -> str:
    """The part of the game that an entry belongs to."""
    return "Setup" if entry.kind == "setup" else f"Turn {entry.turn + 1}"


def log_lines(entries: Iterable[LogEntry], width: int = 100) -> Iterator[str]:
    """The entries under a heading for each turn."""
    for title, group in groupby(entries, heading):
        yield title
        for entry in group:
            yield from entry_lines(entry, width)
