"""What is printed on components, in words for people."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from nucleum.rules import Effect, Goal, Modifier, When
from nucleum.rules.abilities import ABOUT_EVENTS, ABOUT_MODIFIERS, Abilities, each_ability
from nucleum.rules.content import Building, Contract, MilestoneTile, Technology, Tile
from nucleum.rules.effects import GainTiles
from nucleum.rules.inventory import with_nested
from nucleum.rules.patrons import AfterIndustrialize, DirectiveDiscount, Patron, RemoteUranium
from nucleum.rules.ruleset import IndustrySite, Ruleset, UrbanSite
from nucleum.wording.counts import count_words, need_words
from nucleum.wording.effects import plain_words

Words: TypeAlias = Callable[[Effect], str]
"""How to word the effects on a component."""

MODIFIERS = {name: about.words for name, about in ABOUT_MODIFIERS.items()}
"""What each field of a `Modifier` does."""

END_CONDITIONS = {
    "tiles": "The last Action tile is drawn",
    "contracts": "The last Silver or Gold Contract is drawn",
    "recharges": "Every seat has recharged three times",
    "technologies": "A seat has unlocked every Technology",
    "vp": "A seat has reached the flag on the VP track",
}
"""By their names in a position."""


def tile_words(tile: Tile, words: Words = plain_words) -> str:
    """A tile in words."""
    return " | ".join(tile_halves(tile, words)) + "; then play another tile" * tile.chaining


def tile_halves(tile: Tile, words: Words) -> list[str]:
    """Each half in words, with its edge colour."""
    halves = [words(effect) for effect in tile.effects]
    if tile.colors:
        halves = [f"{half} ({color})" for half, color in zip(halves, tile.colors, strict=True)]
    return halves


def contract_words(contract: Contract, words: Words = plain_words) -> tuple[str, str]:
    """What it needs, and what it gives."""
    needs = need_words(contract.needs.amount, contract.needs.count)
    return needs, ", ".join(map(words, contract.reward)) or "nothing"


def contract_sentence(contract: Contract, words: Words = plain_words) -> str:
    """A Contract in one line, as "needs ...; gives ..."."""
    return "needs {}; gives {}".format(*contract_words(contract, words))


def technology_words(technology: Technology, words: Words = plain_words) -> str:
    """A Technology's level, and what it does."""
    return f"level {technology.level}, {power_words(technology.effect, words)}"


def milestone_words(tile: MilestoneTile) -> str:
    """What a Milestone tile scores."""
    return f"scores {milestone_count(tile)}"


def milestone_count(tile: MilestoneTile) -> str:
    """What a Milestone tile counts."""
    return count_words(tile.count) + f", in sets of {tile.per}" * (tile.per > 1)


def building_words(building: Building, words: Words = plain_words) -> str:
    """What a Building needs, and what it gives."""
    gives = [words(effect) for effect in building.benefit]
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


def power_words(power: Effect | Abilities, words: Words = plain_words) -> str:
    """What a Technology or a Turbine does."""
    if isinstance(power, Effect):
        return f"at once: {words(power)}"
    return "; ".join(_abilities(power, words)) or "no effect"


def _abilities(power: Abilities, words: Words) -> Iterator[str]:
    for ability in each_ability(power):
        match ability:
            case When():
                yield f"after {ABOUT_EVENTS[ability.event].words}: {words(ability.effect)}"
            case Goal():
                vp, steps = ("/".join(map(str, row)) for row in (ability.vp, ability.thresholds))
                counted = count_words(ability.count)
                yield f"{vp} VP at the end for {steps} {counted}"
            case Modifier():
                values = ((text, getattr(ability, field)) for field, text in MODIFIERS.items())
                yield from (text.format(value) for text, value in values if value)


def tiles_given(power: Effect | Abilities) -> list[str]:
    """The names of the special tiles that a Technology or an effect gives."""
    nested = with_nested([power]) if isinstance(power, Effect) else ()
    return [tile for effect in nested if isinstance(effect, GainTiles) for tile in effect.tiles]


def patron_words(patron: Patron, words: Words = plain_words) -> str:
    """A Patron's cost and power."""
    return f"for {patron.cost} VP: {patron_power_words(patron, words)}"


def patron_power_words(patron: Patron, words: Words = plain_words) -> str:
    match power := patron.effect:
        case AfterIndustrialize():
            return f"{words(power.effect)} after an Industrialize"
        case RemoteUranium():
            return f"{power.cubes} Uranium from unconnected Mines in an Energize"
        case DirectiveDiscount():
            return f"{power.thaler} more Thaler off a Special Directive"
    return words(power)


def end_conditions(ruleset: Ruleset) -> dict[str, str]:
    """Those of `END_CONDITIONS` that this game has."""
    return {
        name: text
        for name, text in END_CONDITIONS.items()
        if not (ruleset.solo and name == "recharges")
    }
