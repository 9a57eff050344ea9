"""Labelled lists. One with no items is left out."""

from collections.abc import Iterable


def row(label: str, items: Iterable[str]) -> list[str]:
    """The items on one line."""
    text = ", ".join(items)
    return [f"{label}: {text}"] if text else []


def column(label: str, items: Iterable[str]) -> list[str]:
    """A line for each item."""
    lines = list(items)
    return [f"{label}:", *lines] if lines else []
