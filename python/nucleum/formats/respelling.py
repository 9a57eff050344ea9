"""Reads the names in a position as people and their editors write them."""

from typing import Any

from nucleum.editions.catalog import Edition
from nucleum.util.spelling import fold

_LONGEST = 400
# Their values are the format's own words, which a name must not replace.
_FIXED = frozenset(
    ("phase", "turn_kind", "end_conditions", "kind", "step", "window", "piece", "deck")
)
_NAMING = (
    *("tile", "rail_space", "contract", "building", "site", "area", "technology"),
    *("experiment", "milestone", "card", "lane", "effect"),
)


def respelled(position: Any, edition: Edition) -> Any:
    """A position's data with each name as the ruleset spells it. The rest is left to be checked."""
    world = edition.ruleset.map
    exact = {getattr(action, field) for action in edition.table.actions for field in _NAMING}
    exact = exact - {None} | {c.name for c in world.cities} | {link.name for link in world.links}
    spellings: dict[str, list[str]] = {}
    for name in exact:
        spellings.setdefault(fold(name), []).append(name)

    def name_for(text: str) -> str:
        meant = () if text in exact or len(text) > _LONGEST else spellings.get(fold(text), ())
        return meant[0] if len(meant) == 1 else text

    def visit(value: Any, key: object = None) -> Any:
        if key in _FIXED:
            return value
        if isinstance(value, dict):
            # Coal areas are the only names that serve as keys. Two for one area stay a fault.
            keys = [name_for(k) if key == "coal" and isinstance(k, str) else k for k in value]
            keys = keys if len(set(keys)) == len(value) else list(value)
            return {k: visit(inner, k) for k, inner in zip(keys, value.values(), strict=True)}
        if isinstance(value, list | tuple):
            return [visit(inner) for inner in value]
        return name_for(value) if isinstance(value, str) else value

    return visit(position)
