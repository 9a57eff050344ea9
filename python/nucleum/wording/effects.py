"""Effects in words, made from their fields. `rules.notation` has the texts that name them."""

from functools import lru_cache, partial
from itertools import combinations

from nucleum.rules import effects as e
from nucleum.rules.effects import Effect
from nucleum.wording.amounts import amount_words
from nucleum.wording.counts import count_words

_ACTIONS: dict[type, str] = {
    e.Urbanize: "Urbanize",
    e.Industrialize: "Industrialize",
    e.Develop: "Develop",
    e.TakeContract: "Contract",
    e.Energize: "Energize",
    e.TakeTile: "take a tile",
    e.PlaceBoat: "place a Boat",
    e.PlaceRailway: "railway",
    e.FulfillBoxedContract: "boxed gold Contract",
    e.CountAsBuilding: "count as Building",
}
_MODIFIERS = {
    "electricity": "+{} electricity",
    "discount": "\N{MINUS SIGN}{} Thaler",
    "worker_discount": "\N{MINUS SIGN}{} Worker",
    "uranium": "+{} Uranium",
    "anywhere": "anywhere",
    "double": "with double reward",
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
_PLAIN_ACTIONS = _ACTIONS | {
    e.PlaceRailway: "lay a railway",
    e.FulfillBoxedContract: "fulfill a Gold Contract from the box, without its reward",
    e.CountAsBuilding: "the card counts as an energized Building",
}
_PLAIN_MODIFIERS = _MODIFIERS | {
    # With a minus sign, a discount would read like a payment in the log.
    "discount": "({} Thaler off)",
    "worker_discount": "({} Worker off)",
    "railway": "that may be laid as a railway",
    "icon": "({} only)",
    "alongside": "in a city with an own piece of that kind",
    "energized": "with the Building energized at once",
    "remote": "with {} Uranium from unconnected Mines",
    "on_board": "a Building on the player board",
    "free": "for free",
    "rightmost": "from the right of the market",
    "from_deck": "with the deck's top tile",
}


@lru_cache(maxsize=4096)
def effect_words(effect: Effect, plain: bool = False) -> str:
    """An effect in words, as "2 Thaler + 1 Worker", which `parse_effect` reads back.

    With `plain`, it spells out the notation's keywords and names no tile by its code.
    """
    nested = partial(_nested, plain=plain)
    match effect:
        case e.Gain():
            return " + ".join(_amounts(effect)) or "nothing"
        case e.Unlock():
            return f"level {effect.level} Technology" + " without VP" * effect.required
        case e.CopyTechnology() if plain:
            return f"copy a rival's one-time Technology of level {effect.level} or lower"
        case e.CopyTechnology():
            return f"copy level {effect.level} Technology"
        case e.ForEach():
            return f"{effect_words(effect.gain)} for each {count_words(effect.count, not plain)}"
        case e.GainTiles(tiles=tiles) if plain:
            return "gain a special tile" if len(tiles) == 1 else f"gain {len(tiles)} special tiles"
        case e.GainTiles():
            return " ".join(("gain tiles", *effect.tiles))
        case e.Pay():
            return f"pay {effect.thaler} Thaler for {nested(effect.effect)}"
        case e.May():
            return f"may {nested(effect.effect)}"
        case e.Choice() if plain and (gains := _any_two(effect)):
            return f"two of: {', '.join(gains)}"
        case e.Choice():
            return " or ".join(map(nested, effect.options))
        case e.Sequence():
            return ", then ".join(map(nested, effect.parts))
    return " ".join(filter(None, _action_and_modifiers(effect, plain)))


def _amounts(gain: e.Gain) -> list[str]:
    amounts = ((getattr(gain, unit), unit) for unit in gain.__struct_fields__)
    return [amount_words(n, unit) for n, unit in amounts if n]


def _any_two(choice: e.Choice) -> list[str]:
    """The gains of which a choice offers every pair, if it is such a choice."""
    options = [_amounts(each) if isinstance(each, e.Gain) else [] for each in choice.options]
    gains = list(dict.fromkeys(gain for option in options for gain in option))
    is_every_pair = set(map(frozenset, options)) == set(map(frozenset, combinations(gains, 2)))
    return gains if is_every_pair and len(gains) > 2 else []


def _nested(effect: Effect, plain: bool) -> str:
    words = effect_words(effect, plain)
    return f"({words})" if e.inner_effects(effect) else words


def _action_and_modifiers(effect: Effect, plain: bool) -> tuple[str, str]:
    action = (_PLAIN_ACTIONS if plain else _ACTIONS)[type(effect)]
    values = {field: getattr(effect, field) for field in effect.__struct_fields__}
    if isinstance(effect, e.TakeTile) and values.pop("double"):
        action = "take two tiles"
    if icon := values.get("icon"):
        values["icon"] = icon.title()
    templates = _PLAIN_MODIFIERS if plain else _MODIFIERS
    return action, " ".join(templates[field].format(n) for field, n in values.items() if n)


def half_words(effect: Effect, plain: bool = False) -> str:
    """A tile's half in words. A choice of actions that share a discount names it once."""
    options = effect.options if isinstance(effect, e.Choice) else ()
    if len(options) > 2 and all(type(option) in _ACTIONS for option in options):
        pairs = [_action_and_modifiers(option, plain) for option in options]
        if len(shared := {modifiers for _, modifiers in pairs if modifiers}) == 1:
            same = ", ".join(action for action, modifiers in pairs if modifiers)
            others = "".join(f"; or {action}" for action, modifiers in pairs if not modifiers)
            return f"one of {same}{' ' if plain else ': '}{shared.pop()}{others}"
    return effect_words(effect, plain)


def plain_words(effect: Effect) -> str:
    """An effect for people who do not know the notation."""
    return half_words(effect, plain=True)
