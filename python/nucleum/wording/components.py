"""Content in plain words, for people. `rules.notation` has the texts that parse."""

import re
from collections.abc import Iterator
from functools import lru_cache

from nucleum.rules import Choice, Effect, Goal, Modifier, When
from nucleum.rules.abilities import ABOUT_EVENTS, ABOUT_MODIFIERS, Abilities, each_ability
from nucleum.rules.content import Building, Contract, MilestoneTile, Technology, Tile
from nucleum.rules.counts import Count
from nucleum.rules.notation import count_text, effect_text
from nucleum.rules.patrons import AfterIndustrialize, DirectiveDiscount, Patron, RemoteUranium
from nucleum.rules.ruleset import IndustrySite, UrbanSite

_TERMS = re.compile(
    r"\b(thaler|uranium|urbanize|industrialize|develop|energize|technolog(?:y|ies)|coal mines?"
    r"|(?:factor|laborator)(?:y|ies)|government"
    r"|(?:worker|achievement|contract|boat|building|mine|turbine|structure|residence|park)s?)\b"
)
_REWORDED = {
    r"\benergize \+(\d+)": r"energize +\1 electricity",
    r"\bcontract x2": "contract with double reward",
    r"\btile((?: -\d+ thaler| as railway| free)*) x2": r"take two tiles\1",
    r"(?<!potential )\btile\b": "take a tile",
    r"\bboat\b": "place a boat",
    r"\bany income": "income of any kind",
    r"\bvp\b": "VP",
    r"(?<= )-(?=\d)": "\N{MINUS SIGN}",
    r"^(\d+) largest network": r"\1 cities in one network",
    r"\b(factor|laborator)y buildings": r"\1ies",
    r"\b(residence|park) buildings": r"\1s",
}

MODIFIERS = {name: about.words for name, about in ABOUT_MODIFIERS.items()}
"""What each field of a `Modifier` does."""


@lru_cache(maxsize=4096)
def notation_words(text: str) -> str:
    """The notation of an effect or a count, as people write it."""
    for pattern, words in _REWORDED.items():
        text = re.sub(pattern, words, text)
    return _TERMS.sub(lambda found: found[0].title(), text)


def effect_words(effect: Effect) -> str:
    """An effect in words, as "2 Thaler + 1 Worker"."""
    return notation_words(effect_text(effect))


def half_words(effect: Effect) -> str:
    """A tile's half in words. A choice of actions that share a discount names it once."""
    words = effect_words(effect)
    if isinstance(effect, Choice) and len(effect.options) > 2:
        options = [effect_words(option).partition(" ") for option in effect.options]
        if len(extras := {rest for _, _, rest in options if rest}) == 1:
            same = ", ".join(first for first, _, rest in options if rest)
            others = "".join(f"; or {first}" for first, _, rest in options if not rest)
            return f"one of {same}: {extras.pop()}{others}"
    return words


def tile_words(tile: Tile) -> str:
    """A tile's halves in words, with their edge colours."""
    halves = [half_words(effect) for effect in tile.effects]
    if tile.colors:
        halves = [f"{half} ({color})" for half, color in zip(halves, tile.colors, strict=True)]
    return " | ".join(halves) + "; then play another tile" * tile.chaining


def need_words(amount: int, count: Count) -> str:
    """A requirement in words, as "1 Factory" or "2 Factories"."""
    words = notation_words(f"{amount} {count_text(count)}")
    return _singular(words) if amount == 1 else words


def _singular(words: str) -> str:
    """What is counted comes before any qualifier, as in "cities with Mines"."""
    counted, *rest = re.split(r"(?= (?:with|in|on) )", words, maxsplit=1)
    return "".join([re.sub(r"s\b", "", re.sub(r"ies\b", "y", counted)), *rest])


def contract_words(contract: Contract) -> tuple[str, str]:
    """What it needs, and what it gives."""
    needs = need_words(contract.needs.amount, contract.needs.count)
    return needs, ", ".join(map(effect_words, contract.reward)) or "nothing"


def contract_sentence(contract: Contract) -> str:
    """A Contract in one line, as "needs ...; gives ..."."""
    return "needs {}; gives {}".format(*contract_words(contract))


def technology_words(technology: Technology) -> str:
    """A Technology's level, and what it does."""
    return f"level {technology.level}, {power_words(technology.effect)}"


def milestone_words(tile: MilestoneTile) -> str:
    """What a Milestone tile scores."""
    counted = notation_words(count_text(tile.count))
    return f"scores {counted}" + (f", in sets of {tile.per}" if tile.per > 1 else "")


def building_words(building: Building) -> str:
    """What a Building needs, and what it gives."""
    gives = [effect_words(effect) for effect in building.benefit]
    if building.vp:
        each = " for each of its type in its network" * building.vp_per_building
        gives.append(f"{building.vp} VP at the end{each}")
    return f"needs {building.need} electricity; gives {', '.join(gives) or 'nothing'}"


def site_words(site: UrbanSite | IndustrySite) -> str:
    """What may be built on a site."""
    if isinstance(site, UrbanSite):
        icons = " or ".join(icon.title() for icon in site.icons)
        return f"for a {icons}" if icons else "red, for any Building"
    words = f"{'red, ' * site.red}for a {site.piece.replace('_', ' ').title()}"
    return words + f", +{site.bonus} Uranium" * bool(site.bonus)


def power_words(power: Effect | Abilities) -> str:
    """What a Technology or a Turbine does."""
    if isinstance(power, Effect):
        return f"at once: {effect_words(power)}"
    return "; ".join(_abilities(power)) or "no effect"


def _abilities(power: Abilities) -> Iterator[str]:
    for ability in each_ability(power):
        match ability:
            case When():
                yield f"after {ABOUT_EVENTS[ability.event].words}: {effect_words(ability.effect)}"
            case Goal():
                vp, steps = ("/".join(map(str, row)) for row in (ability.vp, ability.thresholds))
                counted = notation_words(count_text(ability.count))
                yield f"{vp} VP at the end for {steps} {counted}"
            case Modifier():
                values = ((words, getattr(ability, field)) for field, words in MODIFIERS.items())
                yield from (words.format(value) for words, value in values if value)


def patron_text(patron: Patron) -> str:
    """A Patron's cost and power, in the notation of effects."""
    match power := patron.effect:
        case AfterIndustrialize():
            text = f"{effect_text(power.effect)} after an Industrialize"
        case RemoteUranium():
            text = f"{power.cubes} remote Uranium in an Energize"
        case DirectiveDiscount():
            text = f"{power.thaler} more Thaler off a Special Directive"
        case _:
            text = effect_text(power)
    return f"{patron.cost} VP for {text}"
