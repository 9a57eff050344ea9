"""Content in words. An effect's text is its name in actions, positions and component files."""

import re
from functools import lru_cache

from nucleum.rules.counts import Buildings, Cities, Colors, Count, Markers, Mines, Pieces
from nucleum.rules.effects import (
    Choice,
    CopyTechnology,
    CountAsBuilding,
    Develop,
    Effect,
    Energize,
    ForEach,
    FulfillBoxedContract,
    Gain,
    GainTiles,
    Industrialize,
    May,
    Pay,
    PlaceBoat,
    PlaceRailway,
    Sequence,
    TakeContract,
    TakeTile,
    Unlock,
    Urbanize,
    inner_effects,
)

GAIN_UNITS = {
    "thaler": ("thaler", "thaler"),
    "workers": ("worker", "workers"),
    "uranium": ("uranium", "uranium"),
    "achievements": ("achievement", "achievements"),
    "vp": ("vp", "vp"),
    "thaler_income": ("thaler income", "thaler income"),
    "worker_income": ("worker income", "worker income"),
    "vp_income": ("vp income", "vp income"),
    "any_income": ("any income", "any income"),
    "potential": ("potential tile", "potential tiles"),
}
"""The singular and plural for each field of `Gain`."""

ACTION_WORDS: dict[type, str] = {
    Urbanize: "urbanize",
    Industrialize: "industrialize",
    Develop: "develop",
    TakeContract: "contract",
    Energize: "energize",
    TakeTile: "tile",
    PlaceBoat: "boat",
    PlaceRailway: "railway",
    FulfillBoxedContract: "boxed gold contract",
    CountAsBuilding: "count as building",
}

MODIFIER_WORDS = {
    "electricity": "+{}",
    "discount": "-{} thaler",
    "worker_discount": "-{} worker",
    "uranium": "+{} uranium",
    "anywhere": "anywhere",
    "double": "x2",
    "railway": "as railway",
    "icon": "{} only",
    "alongside": "alongside",
    "energized": "energized",
    "remote": "remote {}",
    "on_board": "on board",
    "free": "free",
    "rightmost": "rightmost",
    "from_deck": "from deck",
}
"""How each field of an action is written after its word."""


@lru_cache(maxsize=4096)
def effect_text(effect: Effect) -> str:
    """The effect in words. Different effects have different texts."""
    match effect:
        case Gain():
            amounts = ((getattr(effect, field), units) for field, units in GAIN_UNITS.items())
            return " + ".join(f"{n} {units[n != 1]}" for n, units in amounts if n) or "nothing"
        case Unlock():
            return f"level {effect.level} technology{' without vp' * effect.required}"
        case CopyTechnology():
            return f"copy level {effect.level} technology"
        case ForEach():
            return f"{effect_text(effect.gain)} for each {count_text(effect.count)}"
        case GainTiles():
            return " ".join(("gain tiles", *effect.tiles))
        case Pay():
            return f"pay {effect.thaler} thaler for {_nested(effect.effect)}"
        case May():
            return f"may {_nested(effect.effect)}"
        case Choice():
            return " or ".join(map(_nested, effect.options))
        case Sequence():
            return ", then ".join(map(_nested, effect.parts))
    values = ((field, getattr(effect, field)) for field in effect.__struct_fields__)
    modifiers = (MODIFIER_WORDS[field].format(value) for field, value in values if value)
    return " ".join((ACTION_WORDS[type(effect)], *modifiers))


def _nested(effect: Effect) -> str:
    text = effect_text(effect)
    return f"({text})" if inner_effects(effect) else text


def count_text(count: Count) -> str:
    """What a count counts, to follow a number."""
    if isinstance(count, Cities | Colors):
        unit = "cities" if isinstance(count, Cities) else "city colours"
        several = f"{count.at_least} " if isinstance(count, Cities) and count.at_least > 1 else ""
        return f"{unit} with {several}{count_text(count.holding)}"
    if isinstance(count, Markers):
        return f"markers on {count.at_least} or higher"
    words = re.sub("(?<=.)([A-Z])", r" \1", type(count).__name__).lower()
    if isinstance(count, Buildings):
        words = " ".join(filter(None, ["energized" * count.energized, count.icon, words]))
    if isinstance(count, Mines) and count.coal:
        words = "mines or coal mines"
    if isinstance(count, Pieces):
        words += " on red sites" * count.red
        words += f" in {count.color} cities" if count.color else ""
        words += "".join(f" in {place}" for place in (count.city, count.region) if place)
    return words
