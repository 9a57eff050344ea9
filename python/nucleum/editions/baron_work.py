"""An upper bound on the core's work for one step of a Baron, from its compiled deeds.

A turn cannot be interrupted, so a card that could take too long is refused before play. The unit
is one operator, worked out once. This follows how `play/baron/values.rs` evaluates a value.
"""

from collections.abc import Mapping, Sequence
from typing import Any

_FACT = 4
_COSTLY_FACTS = {
    **dict.fromkeys(("rail.beside_network", "rail.within_network"), 80),
    **dict.fromkeys(("rail.last_gap", "rail.link_empty", "building.built_of_type"), 30),
    **dict.fromkeys(("tile.rarest_in_market", "rail.matches", "city.has_own_building"), 15),
    **dict.fromkeys(("industry.with_plant", "area.reached"), 15),
}
"""Those that loop over the map or the market."""
_DEED = 50
"""An operation, or a text for the log."""
_MAX_HALVES = 4

_NUMBERS = {
    "tile": ("place", "slot", "rarest_in_queue", "rarest_in_market"),
    "building": ("built_of_type",),
    "rail": ("matches", "bearing"),
    "way": ("matches", "meets_own_tile", "meets_city"),
    "contract": ("column", "row"),
    "lane": ("boats",),
    "area": ("wagons_at_1", "wagons_at_2"),
    "space": ("above_last",),
}
"""The facts that are worked out for one thing at a time. The others come as bit sets."""


class WorkBound:
    """`sizes` holds the number of things of each kind."""

    def __init__(self, sizes: Mapping[str, int]) -> None:
        self._sizes = sizes

    def of_deeds(self, deeds: Sequence[Any]) -> int:
        return sum(map(self._deed, deeds))

    def _deed(self, deed: Any) -> int:
        match deed:
            case {"if": [when, *branches]}:
                return self._value(when) + max(map(self.of_deeds, branches))
            case {"pick": [kind, steps, _, *branches]}:
                return _DEED + self._steps(kind, steps) + max(map(self.of_deeds, branches))
            case {"enqueue": where}:
                return _DEED + self._condition("tile", where)
            case {"resolve": [priority, subsidize]}:
                return _DEED + _MAX_HALVES * (self._value(priority) + self.of_deeds(subsidize))
        return _DEED + self._value(deed)

    def _steps(self, kind: str, steps: Sequence[Any]) -> int:
        return sum(self._step(kind, step) for step in steps)

    def _step(self, kind: str, step: Any) -> int:
        match step:
            case {"if": [when, *branches]}:
                return self._value(when) + max(self._steps(kind, each) for each in branches)
            case {"require": [when, _]} | {"prefer": [when, _]}:
                return self._condition(kind, when)
            case {"first_of": [options, _]}:
                return sum(self._condition(kind, when) for when, _ in options)
        return self._sizes[kind] * self._value(step)

    def _condition(self, kind: str, value: Any) -> int:
        """The work of testing it on all things of a kind."""
        match value:
            case {"and": parts} | {"or": parts}:
                return 1 + sum(self._condition(kind, part) for part in parts)
            case {"not": inner}:
                return 1 + self._condition(kind, inner)
            case {"via": ["site" | "industry" as start, "city", inner]} if start == kind:
                return self._sizes["city"] + self._condition("city", inner)
            case {"number": _} | {"printed": _}:
                return 1
            case {"fact": name}:
                about, fact = name.split(".")
                if about in (kind, "baron", "card") and fact not in _NUMBERS.get(about, ()):
                    return self._value(value)
        return self._sizes[kind] * self._value(value)

    def _value(self, data: Any) -> int:
        """The work of all values within the data, for one thing."""
        match data:
            case {"count": [kind, where]}:
                return 1 + self._condition(kind, where)
            case {"joined": where}:
                return _FACT + self._condition("plant", where)
            case {"if": [when, *branches]}:
                return self._value(when) + max(map(self._value, branches))
            case {"printed": _}:
                return 1
            case {"fact": name}:
                return _COSTLY_FACTS.get(name, _FACT)
            case {"on_top": stacks}:
                return sum(map(len, stacks))
            case dict():
                return 1 + sum(map(self._value, data.values()))
            case list():
                return sum(map(self._value, data))
        return 0
