"""What is printed on components, in words for people."""

from collections.abc import Iterator

from nucleum.rules import Effect, Goal, Modifier, When
from nucleum.rules.abilities import ABOUT_EVENTS, ABOUT_MODIFIERS, Abilities, each_ability
from nucleum.rules.content import Building, Contract, MilestoneTile, Technology, Tile
from nucleum.rules.effects import GainTiles
from nucleum.rules.inventory import with_nested
from nucleum.rules.patrons import AfterIndustrialize, DirectiveDiscount, Patron, RemoteUranium
from nucleum.rules.ruleset import IndustrySite, UrbanSite
from nucleum.wording.counts import count_words, need_words
from nucleum.wording.effects import plain_words

MODIFIERS = {name: about.words for name, about in ABOUT_MODIFIERS.items()}
"""What each field of a `Modifier` does."""


def tile_words(tile: Tile) -> str:
    """A tile's halves in words, with their edge colours."""
    halves = [plain_words(effect) for effect in tile.effects]
    if tile.colors:
        halves = [f"{half} ({color})" for half, color in zip(halves, tile.colors, strict=True)]
    return " | ".join(halves) + "; then play another tile" * tile.chaining


def contract_words(contract: Contract) -> tuple[str, str]:
    """What it needs, and what it gives."""
    needs = need_words(contract.needs.amount, contract.needs.count)
    return needs, ", ".join(map(plain_words, contract.reward)) or "nothing"


def contract_sentence(contract: Contract) -> str:
    """A Contract in one line, as "needs ...; gives ..."."""
    return "needs {}; gives {}".format(*contract_words(contract))


def technology_words(technology: Technology) -> str:
    """A Technology's level, and what it does."""
    return f"level {technology.level}, {power_words(technology.effect)}"


def milestone_words(tile: MilestoneTile) -> str:
    """What a Milestone tile scores."""
    return f"scores {milestone_count(tile)}"


def milestone_count(tile: MilestoneTile) -> str:
    """What a Milestone tile counts."""
    return count_words(tile.count) + f", in sets of {tile.per}" * (tile.per > 1)


def building_words(building: Building) -> str:
    """What a Building needs, and what it gives."""
    gives = [plain_words(effect) for effect in building.benefit]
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
        return f"at once: {plain_words(power)}"
    return "; ".join(_abilities(power)) or "no effect"


def _abilities(power: Abilities) -> Iterator[str]:
    for ability in each_ability(power):
        match ability:
            case When():
                yield f"after {ABOUT_EVENTS[ability.event].words}: {plain_words(ability.effect)}"
            case Goal():
                vp, steps = ("/".join(map(str, row)) for row in (ability.vp, ability.thresholds))
                counted = count_words(ability.count)
                yield f"{vp} VP at the end for {steps} {counted}"
            case Modifier():
                values = ((words, getattr(ability, field)) for field, words in MODIFIERS.items())
                yield from (words.format(value) for words, value in values if value)


def tiles_given(power: Effect | Abilities) -> list[str]:
    """The names of the special tiles that a Technology or an effect gives."""
    nested = with_nested([power]) if isinstance(power, Effect) else ()
    return [tile for effect in nested if isinstance(effect, GainTiles) for tile in effect.tiles]


def patron_words(patron: Patron) -> str:
    """A Patron's cost and power."""
    return f"for {patron.cost} VP: {patron_power_words(patron)}"


def patron_power_words(patron: Patron) -> str:
    match power := patron.effect:
        case AfterIndustrialize():
            return f"{plain_words(power.effect)} after an Industrialize"
        case RemoteUranium():
            return f"{power.cubes} Uranium from unconnected Mines in an Energize"
        case DirectiveDiscount():
            return f"{power.thaler} more Thaler off a Special Directive"
    return plain_words(power)
